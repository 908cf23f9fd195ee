// "Find my sensitivity" is a run of blocks of trials. Each block is played at one sensitivity, which is not shown.
import { type Random, randomIntBelow } from "@carom/engine";
import type { DrillState, Shot } from "./state.ts";

/** The sensitivities that are tried, as multiples of the player's own. They are evenly spaced on a log scale. */
export const SENSITIVITY_FACTORS = [1 / 1.69, 1 / 1.3, 1, 1.3, 1.69] as const;
/** A round has one block at each sensitivity. Comparing within rounds cancels warming up and tiring. */
export const SENSITIVITY_ROUNDS = 4;
const BLOCK_TRIALS = 14;
/** The first trials of a block are not measured, since the hand is still adapting. */
const ADAPTING_TRIALS = 2;

export const SENSITIVITY_TRIALS = SENSITIVITY_ROUNDS * SENSITIVITY_FACTORS.length * BLOCK_TRIALS;

/** Each block's index into `SENSITIVITY_FACTORS`, shuffled within each round. */
export function shuffleBlocks(random: Random): number[] {
  return Array.from({ length: SENSITIVITY_ROUNDS }).flatMap(() => {
    const left = SENSITIVITY_FACTORS.map((_, level) => level);
    return SENSITIVITY_FACTORS.flatMap(() => left.splice(randomIntBelow(random, left.length), 1));
  });
}

/** The multiple of the player's sensitivity that the current trial is played at. It is 1 in any other drill. */
export function sensitivityFactorOf({ blockLevels, trials }: DrillState): number {
  const level = blockLevels?.[Math.floor(trials / BLOCK_TRIALS)];
  return level === undefined ? 1 : SENSITIVITY_FACTORS[level];
}

/** The measured shots of each finished block. */
export const blocksOf = (shots: readonly Shot[]): Shot[][] =>
  Array.from({ length: Math.floor(shots.length / BLOCK_TRIALS) }, (_, k) =>
    shots.slice(k * BLOCK_TRIALS + ADAPTING_TRIALS, (k + 1) * BLOCK_TRIALS),
  );
