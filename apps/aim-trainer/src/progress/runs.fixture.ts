import type { Run } from "@carom/scoring";

let count = 0;

/** A stored run, finished on a day of January 2026 in the local time zone. */
export function runOn(
  board: string | undefined,
  score: number,
  day = 1,
  more: Partial<Run> & { hour?: number } = {},
): Run {
  const finishedAt = new Date(2026, 0, day, more.hour ?? 12).getTime() + ++count;
  return {
    id: `run-${count}`,
    game: "aim-trainer",
    version: 1,
    mode: board,
    board,
    score,
    durationMs: 60_000,
    finishedAt,
    ...more,
  };
}
