import { manifest as aimTrainer } from "@carom/aim-trainer/manifest";
import { manifest as airHockey } from "@carom/air-hockey/manifest";
import { manifest as ballSandbox } from "@carom/ball-sandbox/manifest";
import { manifest as blockPuzzle } from "@carom/block-puzzle/manifest";
import type { Manifest } from "@carom/shell";

export function findGame(id: string | undefined): Manifest | undefined {
  return GAMES.find((game) => game.id === id);
}

/** In the order of their tiles. scripts/new-game.js appends to this list. */
export const GAMES: readonly Manifest[] = [airHockey, ballSandbox, blockPuzzle, aimTrainer];
