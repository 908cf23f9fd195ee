import { fingerprint } from "@carom/engine";
import { hrefOf, navigate, urlOf } from "@carom/shell";
import { Button, ButtonLink, ErrorText, ShareLink } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { routeOf } from "../pages.ts";
import { nameOf } from "../ui/text/drills.ts";
import { drillsOf, type Routine } from "./routine.ts";
import { packRoutine } from "./routine-link.ts";
import { readRoutine, saveRoutine } from "./routine-store.ts";
import styles from "./routines.module.css";

/** A shared routine's id follows from its contents, so that saving it twice keeps one. */
function SaveShared({ routine }: { routine: Routine }): ReactNode {
  const [error, setError] = useState<string>();
  function save(): void {
    let id = fingerprint(routine);
    // The earlier copy may have been edited since.
    while (readRoutine(id) && fingerprint(readRoutine(id)) !== fingerprint(routine)) id = fingerprint(id);
    if (saveRoutine(id, routine)) navigate(routeOf("routine", id));
    else setError(m.storage_refused());
  }
  return (
    <>
      <Button onClick={save}>{m.routine_save_shared()}</Button>
      <ErrorText>{error}</ErrorText>
    </>
  );
}

interface RoutineOverviewProps {
  routine: Routine;
  /** Absent if the routine came in a link. */
  id: string | undefined;
  /** How many of its runs are finished. */
  done: number;
}

/** On a routine's menu: its drills, and ways to edit, share or keep it. */
export function RoutineOverview({ routine, id, done }: RoutineOverviewProps): ReactNode {
  const isOwn = id !== undefined && readRoutine(id) !== undefined;
  return (
    <>
      <ol className={styles.steps}>
        {routine.steps.map(({ drill, repeats }, k) => {
          const before = drillsOf({ steps: routine.steps.slice(0, k) }).length;
          const finished = Math.min(repeats, done - before);
          return (
            <li key={k} data-done={finished === repeats}>
              <span>{nameOf(drill)}</span>
              <span>{finished > 0 ? m.routine_step_done({ finished, repeats }) : `× ${repeats}`}</span>
            </li>
          );
        })}
      </ol>
      {isOwn && <ShareLink href={urlOf(routeOf("shared-routine", packRoutine(routine)))} />}
      {id === undefined ? (
        <SaveShared routine={routine} />
      ) : (
        <ButtonLink plain href={hrefOf(routeOf("edit-routine", id))}>
          {isOwn ? m.routine_edit() : m.routine_copy()}
        </ButtonLink>
      )}
    </>
  );
}
