// Whether throughput depends on the sensitivity, and where it is best.
//
// The trials are a randomised block design. A parabola is fitted to throughput over the log of the sensitivity, after
// each round's mean is taken out, and an F test says whether it explains more than chance would.
import { mean } from "../rules/fitts-throughput.ts";
import { sequenceThroughputOf } from "../rules/scoring.ts";
import { blocksOf, SENSITIVITY_FACTORS, SENSITIVITY_ROUNDS } from "../rules/sensitivity-trials.ts";
import type { DrillState } from "../rules/state.ts";
import { sum } from "./statistics.ts";

export type SensitivityFinding =
  | { code: "unfinished" }
  | { code: "tooFewHits" }
  /** `throughputs` has the mean for each of `SENSITIVITY_FACTORS`, and the other numbers are indexes into them. */
  | { code: "noDifference"; throughputs: number[] }
  | { code: "best"; throughputs: number[]; best: number; from: number; to: number };

const SIGNIFICANCE = 0.05;
/** The orthogonal polynomials of degree 1 and 2, over five evenly spaced levels. */
const CONTRASTS = [
  [-2, -1, 0, 1, 2],
  [2, -1, -2, -1, 2],
];
const LEVELS = SENSITIVITY_FACTORS.length;
const DEGREES_OF_FREEDOM = SENSITIVITY_ROUNDS * (LEVELS - 1) - CONTRASTS.length;
/** Student's t for those 14 degrees of freedom, at 5% on one side. */
const T_CRITICAL = 1.761;
/** With more blocks than this that have too few hits for a throughput, nothing is concluded. */
const MAX_EMPTY_BLOCKS = 8;

export function findSensitivity({ shots, blockLevels = [] }: DrillState): SensitivityFinding {
  const blocks = blocksOf(shots).map(sequenceThroughputOf);
  if (blocks.length < blockLevels.length) return { code: "unfinished" };
  if (blocks.filter((bits) => bits === 0).length > MAX_EMPTY_BLOCKS) return { code: "tooFewHits" };

  const throughputs = SENSITIVITY_FACTORS.map((_, level) =>
    mean(blocks.filter((__, k) => blockLevels[k] === level)),
  );
  const terms = CONTRASTS.map((weights) => {
    const norm = sum(weights.map((weight) => weight ** 2));
    return {
      weights,
      norm,
      coefficient: sum(weights.map((weight, level) => weight * throughputs[level])) / norm,
    };
  });
  const fitted = throughputs.map((_, level) =>
    sum(terms.map(({ weights, coefficient }) => coefficient * weights[level])),
  );
  const residuals = blocks.map((bits, k) => {
    const roundStart = k - (k % LEVELS);
    return bits - mean(blocks.slice(roundStart, roundStart + LEVELS)) - fitted[blockLevels[k]];
  });
  const variance = sum(residuals.map((residual) => residual ** 2)) / DEGREES_OF_FREEDOM;
  const explained = SENSITIVITY_ROUNDS * sum(fitted.map((effect) => effect ** 2));
  // The tail of the F distribution has this closed form when its numerator has 2 degrees of freedom.
  const pValue = (1 + explained / variance / DEGREES_OF_FREEDOM) ** (-DEGREES_OF_FREEDOM / 2);
  if (!(pValue < SIGNIFICANCE)) return { code: "noDifference", throughputs };

  const best = fitted.indexOf(Math.max(...fitted));
  function isAsGood(level: number): boolean {
    const spread = sum(terms.map(({ weights, norm }) => (weights[best] - weights[level]) ** 2 / norm));
    return fitted[best] - fitted[level] <= T_CRITICAL * Math.sqrt((variance * spread) / SENSITIVITY_ROUNDS);
  }
  let [from, to] = [best, best];
  while (from > 0 && isAsGood(from - 1)) from--;
  while (to < LEVELS - 1 && isAsGood(to + 1)) to++;
  return { code: "best", throughputs, best, from, to };
}
