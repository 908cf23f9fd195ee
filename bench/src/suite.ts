/** A suite's results, by row and then by column. */
export type ResultTable = Record<string, Record<string, number | string>>;
export type Suite = () => ResultTable | Promise<ResultTable>;

/** The value below which the given fraction of the values lie. */
export function percentile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(fraction * values.length))];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Rounds to three significant digits. */
export function roundFigure(value: number): number {
  return Number(value.toPrecision(3));
}

const CALLS_PER_BATCH = 10;

/**
 * Each runner's milliseconds per call. Runners alternate in batches, so that a busy machine slows them all
 * equally. The result is the median batch in the last third of the calls.
 */
export function timeInterleaved(runners: readonly (() => void)[], calls: number): number[] {
  const batchTimes = runners.map((): number[] => []);
  for (let done = 0; done < calls; done += CALLS_PER_BATCH) {
    runners.forEach((run, k) => {
      const start = performance.now();
      for (let call = 0; call < CALLS_PER_BATCH; call++) run();
      if (done >= (2 * calls) / 3) batchTimes[k].push((performance.now() - start) / CALLS_PER_BATCH);
    });
  }
  return batchTimes.map((times) => percentile(times, 0.5));
}
