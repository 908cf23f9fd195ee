import { rules as aimTrainer } from "@carom/aim-trainer/rules";
import { rules as blockPuzzle } from "@carom/block-puzzle/rules";
import type { Rules } from "@carom/engine";

/** The games that have leaderboards. */
export const GAMES: readonly Rules<unknown, unknown, unknown, unknown>[] = [blockPuzzle, aimTrainer];
