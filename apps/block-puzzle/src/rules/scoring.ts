import { comboScores } from "@carom/scoring";
import { LARGE_VARIANT } from "./modes.ts";
import type { Cell, Shape } from "./shapes.ts";

/** Points on top of the combo score: for each cell placed, and for a clear that follows a clearing move. */
const LARGE_BONUSES = { pointsPerCell: 0, streakBonus: 0 };
const SMALL_BONUSES = { pointsPerCell: 1, streakBonus: 9 };

/**
 * The points for placing a shape on a board of `size`. The k-th region in `clears` scores k times its cells.
 * `streak` is the number of moves in a row that have cleared, including this one.
 */
export function pointsForMove(size: number, shape: Shape, clears: Cell[][], streak: number): number {
  const { pointsPerCell, streakBonus } = size === LARGE_VARIANT.size ? LARGE_BONUSES : SMALL_BONUSES;
  const bonus = pointsPerCell * shape.cells.length + (streak > 1 ? streakBonus : 0);
  return comboScores(clears.map((cells) => cells.length)).reduce((sum, each) => sum + each, bonus);
}
