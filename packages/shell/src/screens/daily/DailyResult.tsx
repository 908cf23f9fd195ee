import { findBoard, MEDALS, medalOf, type Run } from "@carom/scoring";
import { runStore, today } from "@carom/storage";
import { formatDate, useAsync } from "@carom/ui";
import { type ReactNode, useEffect, useState } from "react";
import { m } from "#messages";
import type { Manifest } from "../../manifest.ts";
import { hrefOf } from "../../routes.ts";
import { currentStreakOf } from "../../scores/dailies.ts";
import styles from "./daily.module.css";
import { MedalIcon, medalName } from "./MedalIcon.tsx";
import { MedalTargets } from "./MedalTargets.tsx";

const loadStreak = async (): Promise<number> => currentStreakOf(await runStore.dailies());

/** Rounded up, so that it is never 0 before midnight. */
function minutesToMidnight(): number {
  const now = new Date();
  return Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 60_000);
}

function NextDaily({ day }: { day: string }): ReactNode {
  const [left, setLeft] = useState(minutesToMidnight);
  useEffect(() => {
    const timer = setInterval(() => setLeft(minutesToMidnight()), 1000);
    return () => clearInterval(timer);
  }, []);
  if (day < today()) return null;
  return <span>{m.daily_next({ hours: Math.floor(left / 60), minutes: left % 60 })}</span>;
}

/** On a daily's results: the medal, the streak, and the time to the next daily. */
export function DailyResult({
  manifest,
  run,
  day,
}: {
  manifest: Manifest;
  run: Run;
  day: string;
}): ReactNode {
  const medal = medalOf(manifest, run);
  const { value: streak } = useAsync(loadStreak);
  return (
    <div className={styles.daily}>
      {medal && (
        <p className={styles.medal}>
          <MedalIcon medal={medal} /> <span aria-hidden>{medalName(medal)}</span>
        </p>
      )}
      {!medal && findBoard(manifest, run.board)?.medals && <p>{m.medal_none()}</p>}
      {medal !== "gold" && (
        <MedalTargets manifest={manifest} board={run.board} reached={medal ? MEDALS.indexOf(medal) + 1 : 0} />
      )}
      <p className={styles.line}>
        <strong>{streak ? m.daily_streak({ count: streak }) : ""}</strong>
        <NextDaily day={day} />
      </p>
      <p className={styles.line}>
        <span>{formatDate(day)}</span>
        <a href={hrefOf({ name: "dailies", day })}>{m.daily_calendar()}</a>
      </p>
    </div>
  );
}
