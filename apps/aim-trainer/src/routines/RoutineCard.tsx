import { hrefOf } from "@carom/shell";
import { Hint, Icon } from "@carom/ui";
import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import { routeOf } from "../pages.ts";
import { nameOf } from "../ui/text/drills.ts";
import { minutesOf, needsMouse, type Routine } from "./routine.ts";
import styles from "./routines.module.css";

/** Its length, and what it is played with. */
export const describeRoutine = (routine: Pick<Routine, "steps">): string =>
  (needsMouse(routine) ? m.routine_mouse_only : m.routine_any_device)({ minutes: minutesOf(routine) });

/** A link to a routine. A suggested one gives its `reason` in place of its drills. */
export function RoutineCard({
  id,
  routine,
  reason,
}: {
  id: string;
  routine: Routine;
  reason?: string;
}): ReactNode {
  const drills = routine.steps.map(({ drill, repeats }) =>
    repeats > 1 ? `${nameOf(drill)}\u00A0×${repeats}` : nameOf(drill),
  );
  return (
    <a href={hrefOf(routeOf("routine", id))} className={styles.routine} data-suggested={reason !== undefined}>
      <h2>
        {routine.name} <Icon icon={ArrowRight} size={22} />
      </h2>
      <strong>{describeRoutine(routine)}</strong>
      <Hint>{reason ?? drills.join(", ")}</Hint>
    </a>
  );
}
