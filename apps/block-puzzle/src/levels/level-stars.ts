// Stars are not stored. They are worked out from the stored runs, so a backup carries them.
import type { Run } from "@carom/scoring";
import { levelOfBoard } from "../rules/boards.ts";
import { LEVELS, starsFor } from "../rules/levels.ts";

/** The most stars that a run has earned in each level. */
export function starsByLevel(runs: readonly Run[]): number[] {
  const stars = LEVELS.map(() => 0);
  for (const { board, score } of runs) {
    const index = (levelOfBoard(board) ?? 0) - 1;
    if (index in LEVELS) stars[index] = Math.max(stars[index], starsFor(LEVELS[index], score));
  }
  return stars;
}
