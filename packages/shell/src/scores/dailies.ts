// What the stored runs say about the dailies. Medals and streaks are not stored, so a backup carries them.
import { type Run, streakOf } from "@carom/scoring";
import { today } from "@carom/storage";

/** The streak as it stands now. A daily of any game keeps it going. */
export const currentStreakOf = (runs: readonly Run[]): number =>
  streakOf(runs, today(), new Date().toISOString().slice(0, 10));

/** A game's run of a date's daily: the ranked one, or else the first. */
export function dailyRunOf(runs: readonly Run[], game: string, day: string): Run | undefined {
  const own = runs.filter((run) => run.game === game && run.day === day);
  return own.find(({ board }) => board !== undefined) ?? own.at(0);
}
