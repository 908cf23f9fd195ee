/** The scores of a combo's parts: the k-th is worth k times its value. */
export function comboScores(values: readonly number[]): number[] {
  return values.map((value, index) => (index + 1) * value);
}

/** The fraction of attempts that hit, from 0 to 1. Undefined if there were no attempts. */
export function accuracy(hits: number, attempts: number): number | undefined {
  if (!(hits >= 0 && hits <= attempts)) {
    throw new RangeError(`hits must be between 0 and the ${attempts} attempts, but is ${hits}`);
  }
  return attempts > 0 ? hits / attempts : undefined;
}
