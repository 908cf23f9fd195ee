// Each function returns the array itself if it is long enough, or else a larger copy. Scratch arrays double
// and never shrink, so that a step allocates nothing once they are large enough.

export function growFloats(array: Float64Array, length: number): Float64Array {
  if (length <= array.length) return array;
  const larger = new Float64Array(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

export function growInts(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}
