export interface Sample {
  counts: Float64Array;
  target: number;
}

/** Solves a system whose rows end in their right-hand sides. It is positive definite, so it needs no pivoting. */
function solve(rows: Float64Array[]): number[] {
  rows.forEach((pivot, k) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[k] / pivot[k];
      for (let column = k; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, k) => row[rows.length] / row[k]);
}

/** Poisson regression by Newton's method: exp(weights · counts + the last weight) is to be the mean target. */
export function fitExponential(samples: readonly Sample[], start: readonly number[]): number[] {
  const size = start.length;
  const weights = [...start];
  const x = new Float64Array(size).fill(1);
  for (let step = 0; step < 3; step++) {
    const rows = weights.map((_, k) =>
      Float64Array.from({ length: size + 1 }, (__, column) => (column === k ? 1 : 0)),
    );
    for (const { counts, target } of samples) {
      x.set(counts.subarray(0, size - 1));
      const guess = Math.exp(
        Math.min(
          1,
          x.reduce((sum, value, k) => sum + value * weights[k], 0),
        ),
      );
      for (let k = 0; k < size; k++) {
        for (let column = 0; column < size; column++) rows[k][column] += guess * x[k] * x[column];
        rows[k][size] += (target - guess) * x[k];
      }
    }
    const change = solve(rows);
    // A long first stride would overshoot.
    const damping = Math.min(1, 1 / Math.max(...change.map(Math.abs)));
    change.forEach((each, k) => void (weights[k] += damping * each));
  }
  return weights;
}
