// Replacements for the functions of `Math` whose last digits differ between browsers. They use only the
// operations that IEEE 754 defines exactly, so rules that call them replay the same everywhere.

/** Limits `value` to the range from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The length of a vector. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** How far apart two points are. */
export function distance(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return length(a.x - b.x, a.y - b.y);
}

/** e to the power of `x`. */
export function exp(x: number): number {
  // Beyond these the result is 0 or infinite.
  const bounded = clamp(x, -750, 750);
  const doublings = Math.round(bounded / Math.LN2);
  const rest = bounded - doublings * Math.LN2;
  let result = 1;
  for (let k = 14; k > 0; k--) result = 1 + (result * rest) / k;
  for (let k = Math.abs(doublings); k > 0; k--) result *= doublings > 0 ? 2 : 0.5;
  return result;
}

/** The natural logarithm. */
export function log(x: number): number {
  if (x === 0) return Number.NEGATIVE_INFINITY;
  if (!(x > 0 && Number.isFinite(x))) return x < 0 ? Number.NaN : x;
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  // log(rest) = 2 (z + z³/3 + z⁵/5 + …)
  const z = (rest - 1) / (rest + 1);
  let series = 0;
  for (let k = 23; k > 0; k -= 2) series = 1 / k + series * z * z;
  return 2 * z * series + doublings * Math.LN2;
}

/** A positive `base` to any power. */
export function pow(base: number, exponent: number): number {
  return exp(exponent * log(base));
}
