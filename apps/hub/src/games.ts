import { manifest as aimTrainer } from "@carom/aim-trainer/manifest";
import { manifest as airHockey } from "@carom/air-hockey/manifest";
import { manifest as ballSandbox } from "@carom/ball-sandbox/manifest";
import { manifest as blockPuzzle } from "@carom/block-puzzle/manifest";
import type { Manifest } from "@carom/shell";

/** In the order of their tiles. */
export const GAMES: readonly Manifest[] = [airHockey, ballSandbox, blockPuzzle, aimTrainer];

export const findGame = (id: string | undefined): Manifest | undefined =>
  GAMES.find((game) => game.id === id);
