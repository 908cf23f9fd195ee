// What the stored runs say about the dailies. Medals and streaks are not stored, so a backup carries them.
import { type GameScoring, MEDALS, medalOf, type Run, streakOf } from "@carom/scoring";
import { today } from "@carom/storage";

/** The streak as it stands now. A daily of any game keeps it going. */
export const currentStreakOf = (runs: readonly Run[]): number =>
  streakOf(runs, today(), new Date().toISOString().slice(0, 10));

/** A game's run of a date's daily: the ranked one, or else the first. Of one by mouse and one by touch, that with the better medal. */
export function dailyRunOf(
  runs: readonly Run[],
  game: GameScoring & { id: string },
  day: string,
): Run | undefined {
  const own = runs.filter((run) => run.game === game.id && run.day === day);
  const ranked = own.filter(({ board }) => board !== undefined);
  const withMedal = MEDALS.flatMap((medal) => ranked.filter((run) => medalOf(game, run) === medal));
  return withMedal.at(-1) ?? ranked.at(0) ?? own.at(0);
}
