export interface Sample {
  counts: Float64Array;
  target: number;
}

/**
 * Solves an augmented matrix by Gauss–Jordan elimination. It is positive definite, so it needs no pivoting.
 */
function solveLinearSystem(rows: Float64Array[]): number[] {
  rows.forEach((pivot, k) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[k] / pivot[k];
      for (let column = k; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, k) => row[rows.length] / row[k]);
}

/**
 * Poisson regression by Newton's method: fits exp(weights · counts + bias), where the last weight is the
 * bias.
 */
export function fitExponential(samples: readonly Sample[], initial: readonly number[]): number[] {
  const size = initial.length;
  const weights = [...initial];
  const x = new Float64Array(size).fill(1);
  for (let iteration = 0; iteration < 3; iteration++) {
    const rows = weights.map((_, k) =>
      Float64Array.from({ length: size + 1 }, (__, column) => (column === k ? 1 : 0)),
    );
    for (const { counts, target } of samples) {
      x.set(counts.subarray(0, size - 1));
      const predicted = Math.exp(
        Math.min(
          1,
          x.reduce((sum, value, k) => sum + value * weights[k], 0),
        ),
      );
      for (let k = 0; k < size; k++) {
        for (let column = 0; column < size; column++) rows[k][column] += predicted * x[k] * x[column];
        rows[k][size] += (target - predicted) * x[k];
      }
    }
    const delta = solveLinearSystem(rows);
    // Limit the step, or the first iteration would overshoot.
    const damping = Math.min(1, 1 / Math.max(...delta.map(Math.abs)));
    delta.forEach((each, k) => void (weights[k] += damping * each));
  }
  return weights;
}
