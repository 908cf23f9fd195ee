// Throughput as in ISO 9241-411, by the method of I. Scott MacKenzie and R. William Soukoreff.
import { distance, length, log } from "@carom/engine";
import type { Point } from "@carom/physics";

export interface Trial {
  from: Point;
  to: Point;
  /** Where the shot landed: the selection point, in the terms of Fitts's law. */
  select: Point;
  ms: number;
}

export interface Throughput {
  bitsPerSecond: number;
  effectiveAmplitude: number;
  effectiveWidth: number;
  meanMs: number;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The sample standard deviation. */
export function standardDeviation(values: readonly number[]): number {
  const average = mean(values);
  return Math.sqrt(
    values.reduce((sum, value) => sum + (value - average) * (value - average), 0) / (values.length - 1),
  );
}

/** How far a point lies beyond a move's target, along the line of the move. */
export function distancePastTarget({ from, to }: Pick<Trial, "from" | "to">, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return ((point.x - to.x) * dx + (point.y - to.y) * dy) / (length(dx, dy) || 1);
}

/** The throughput of one sequence of trials, given in order and including misses. */
export function throughput(trials: readonly Trial[]): Throughput {
  if (trials.length < 2) throw new RangeError(`Throughput needs at least 2 trials, but has ${trials.length}`);
  const offsets = trials.map((trial) => distancePastTarget(trial, trial.select));
  const amplitudes = trials.map(({ from, to }, k) => distance(to, from) + offsets[k] + (offsets[k - 1] ?? 0));
  const [effectiveAmplitude, effectiveWidth] = [mean(amplitudes), 4.133 * standardDeviation(offsets)];
  const meanMs = mean(trials.map(({ ms }) => ms));
  const bitsPerSecond = (1000 * log(effectiveAmplitude / effectiveWidth + 1)) / Math.LN2 / meanMs;
  return { bitsPerSecond, effectiveAmplitude, effectiveWidth, meanMs };
}
