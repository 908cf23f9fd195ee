import { findBoard, type GameScoring } from "./boards.ts";
import { type Run, sortKeyOf } from "./runs.ts";

/** From the lowest, as in a board's `medals`. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** The medal that a run has earned on its board. An unranked run has none. */
export function medalOf(
  game: GameScoring,
  run: Pick<Run, "board" | "score" | "lowerIsBetter">,
): Medal | undefined {
  const scores = findBoard(game, run.board)?.medals ?? [];
  return MEDALS[scores.findLastIndex((score) => sortKeyOf(run) >= sortKeyOf({ ...run, score }))];
}
