import { formatDate } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Manifest } from "../../manifest.ts";
import { hrefOf } from "../../routes.ts";
import { describeScore } from "../../scores/score-text.ts";
import { useRuns } from "../../use-runs.ts";
import styles from "./daily.module.css";
import { MedalTargets } from "./MedalTargets.tsx";

interface DailyNotesProps {
  manifest: Manifest;
  day: string;
  /** The daily's board. Absent if the run would come from a link, and so earn no medal. */
  board: string | undefined;
}

/** On a daily's menu: its date, its medals, and the way to the player's result. */
export function DailyNotes({ manifest, day, board }: DailyNotesProps): ReactNode {
  const run = useRuns(manifest)?.find((each) => board !== undefined && each.board === board);
  return (
    <div className={styles.daily}>
      <p className={styles.line}>
        <strong>{formatDate(day)}</strong>
        <a href={hrefOf({ name: "dailies", day })}>{m.daily_calendar()}</a>
      </p>
      <MedalTargets {...{ manifest, board }} />
      {run && (
        <p className={styles.line}>
          <a href={hrefOf({ name: "result", game: manifest.id, id: run.id })}>
            {m.daily_see_result({ score: describeScore(manifest, run).text })}
          </a>
        </p>
      )}
    </div>
  );
}
