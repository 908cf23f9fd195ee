/** Figures by column, by row. */
export type Table = Record<string, Record<string, number | string>>;
export type Suite = () => Table | Promise<Table>;

/** The value that a share of the values lie below. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Three significant digits. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

const TURN = 10;

/**
 * Each runner's milliseconds a call. They take turns, so that a busy machine slows all alike, and the figure
 * is the median turn in the last third of the calls.
 */
export function race(runners: readonly (() => void)[], calls: number): number[] {
  const turns = runners.map((): number[] => []);
  for (let done = 0; done < calls; done += TURN) {
    runners.forEach((run, k) => {
      const start = performance.now();
      for (let call = 0; call < TURN; call++) run();
      if (done >= (2 * calls) / 3) turns[k].push((performance.now() - start) / TURN);
    });
  }
  return turns.map((times) => percentile(times, 0.5));
}
