import type { Grid } from "../grid.ts";
import { grownFloats, grownInts } from "../grow.ts";
import type { Paths } from "./paths.ts";

/** How far a listed disc may reach beyond its cell, in cells. Below a half, so only neighbours can meet. */
const LEEWAY = 0.499;
/** Finds are handed over about this many at a time, so that a heap of discs on one spot needs no more room. */
const BATCH = 2048;
/** Circles are drawn this much larger, so that rounding hides no touch. */
export const GENEROUS = 1.000001;

/**
 * The ordinary discs, sorted by cell, each as a circle round its path. A disc is ordinary if that circle
 * stays close to the cell where it began, as nearly all do. A row of neighbours is then one run of the list.
 *
 * The loops here take half of a step. Each array that a loop touches costs it a type check on every turn,
 * and each checked sum a branch: hence the packed entries and the `|` for `+`.
 */
export class Roster {
  /** The circle that `hold` and `gather` work with. */
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  /** The discs that `pair` or `gather` found. */
  found: Int32Array = new Int32Array(0);
  foundLength = 0;
  /** The discs that are too large or fast to be listed, or are not dynamic. */
  unlisted: Int32Array = new Int32Array(0);
  unlistedCount = 0;

  readonly #grid: Grid;
  readonly #paths: Paths;
  #count = 0;
  /** Four numbers a disc: x, y, radius and row. An unlisted disc has a radius of NaN, which touches nothing. */
  #entries: Float64Array = new Float64Array(0);
  /** By disc: where its entry is, and its bucket. */
  #homes: Int32Array = new Int32Array(0);
  /** By bucket: where its run of entries starts. */
  #starts: Int32Array = new Int32Array(0);

  constructor(grid: Grid, paths: Paths) {
    this.#grid = grid;
    this.#paths = paths;
  }

  /** Lists the discs at the start of a step, by a counting sort. */
  draw(count: number): void {
    this.#count = count;
    this.found = grownInts(this.found, BATCH + 2 * count + 2);
    this.unlisted = grownInts(this.unlisted, count);
    this.#homes = grownInts(this.#homes, 2 * count);
    this.#starts = grownInts(this.#starts, this.#grid.mask + 5).fill(0);
    this.#entries = grownFloats(this.#entries, 4 * count + 4);
    this.#countBuckets();
    this.#addUpBuckets();
    this.#place();
    const { fixedRows, fixedCount } = this.#paths;
    for (let k = 0; k < fixedCount; k++) {
      if (this.#unlist(fixedRows[k])) this.unlisted[this.unlistedCount++] = fixedRows[k];
    }
  }

  /** Finds pairs whose circles touch, from the `from`th entry on. Returns the one to go on from. */
  pair(from: number): number {
    const { found } = this;
    const { pitch, mask } = this.#grid;
    const starts = this.#starts;
    const entries = this.#entries;
    const homes = this.#homes;
    const end = this.#count << 2;
    const full = BATCH | 0;
    let length = 0;
    let k = from << 2;
    let bucket = homes[(entries[k | 3] << 1) | 1];
    for (; k < end && length < full; k = (k + 4) | 0) {
      const x = entries[k];
      const y = entries[k | 1];
      const radius = entries[k | 2];
      const disc = entries[k | 3] | 0;
      const below = (bucket + pitch - 1) & mask;
      // The rest of its cell and the next one, and then the three cells below, as one loop: its end is a
      // branch that the processor can't foresee.
      const first = starts[below];
      const leap = (starts[(bucket + 2) | 0] - first) | 0;
      const last = starts[(below + 3) | 0];
      // Fetched early, so that it is there when that branch has gone wrong.
      bucket = homes[(entries[k + 4 < end ? k + 7 : 3] << 1) | 1];
      for (let turn = (k + 4 - leap) | 0; turn < last; turn = (turn + 4) | 0) {
        const m = (turn + (leap & ((turn - first) >> 31))) | 0;
        const dx = entries[m] - x;
        const dy = entries[m | 1] - y;
        const reach = entries[m | 2] + radius;
        if (dx * dx + dy * dy <= reach * reach) {
          found[length] = disc;
          found[length | 1] = entries[m | 3];
          length = (length + 2) | 0;
        }
      }
    }
    this.foundLength = length;
    return k >> 2;
  }

  /** Finds the listed discs in one bucket, and leaves them in `found`. */
  inBucket(bucket: number): void {
    const entries = this.#entries;
    this.foundLength = 0;
    for (let k = this.#starts[bucket], last = this.#starts[bucket + 1]; k < last; k += 4) {
      if (entries[k | 2] > 0) this.found[this.foundLength++] = entries[k | 3];
    }
  }

  /** Takes up a listed disc's circle. */
  recall(disc: number): void {
    const k = this.#homes[2 * disc];
    this.x = this.#entries[k];
    this.y = this.#entries[k | 1];
    this.radius = this.#entries[k | 2];
  }

  /** Keeps a listed disc, with the circle as its new one, if that fits. Returns its bucket, or else -1. */
  hold(disc: number): number {
    const { perCell, pitch, mask } = this.#grid;
    const entries = this.#entries;
    const k = this.#homes[2 * disc];
    const bucket = this.#homes[2 * disc + 1];
    // In cells, from the middle of one. If the circle fits, its cell is among the four round its centre.
    const x = this.x * perCell - 0.5;
    const y = this.y * perCell - 0.5;
    const ahead = (bucket - Math.imul(Math.floor(y), pitch) - (Math.floor(x) | 0)) & mask;
    const down = ahead < pitch ? 0 : 1;
    const room = 0.5 + LEEWAY - this.radius * perCell;
    const fits =
      entries[k | 2] > 0 &&
      Math.abs(x - Math.floor(x) - (ahead - down * pitch)) <= room &&
      Math.abs(y - Math.floor(y) - down) <= room;
    entries[k] = this.x;
    entries[k | 1] = this.y;
    entries[k | 2] = this.radius;
    if (!fits) entries[k | 2] = Number.NaN;
    return fits ? bucket : -1;
  }

  /**
   * Finds the listed discs whose circles touch the circle, in the grid's covered rows from one on. Returns
   * the row to go on from.
   */
  gather(from: number): number {
    const { found, x, y, radius } = this;
    const { pitch, mask, rows, columns } = this.#grid;
    const starts = this.#starts;
    const entries = this.#entries;
    const full = BATCH | 0;
    const total = this.#count << 2;
    let length = 0;
    let row = from;
    for (let start = this.#grid.rowStart(row); row < rows && length < full; row++) {
      // A row's buckets are one run of the list, which may wrap round its end.
      const stop = (start + columns) | 0;
      const last = stop > mask ? (total + starts[stop & mask]) | 0 : starts[stop];
      for (let turn = starts[start]; turn < last; turn = (turn + 4) | 0) {
        const m = turn < total ? turn : (turn - total) | 0;
        const dx = entries[m] - x;
        const dy = entries[m | 1] - y;
        const reach = entries[m | 2] + radius;
        found[length] = entries[m | 3];
        length = (length + Number(dx * dx + dy * dy <= reach * reach)) | 0;
      }
      start = (start + pitch) & mask;
    }
    this.foundLength = length;
    return row;
  }

  /** Reads what a search round a disc will begin with. The result means nothing. */
  prefetch(disc: number): number {
    const { pitch, mask, heads } = this.#grid;
    const bucket = this.#homes[2 * disc + 1];
    const entries = this.#entries;
    const starts = this.#starts;
    const rows = entries[starts[(bucket - pitch) & mask]] + entries[starts[(bucket + pitch) & mask]];
    return (heads[bucket] + entries[starts[bucket]] + rows) | 0;
  }

  /** True if the disc was listed. */
  #unlist(disc: number): boolean {
    const at = this.#homes[2 * disc] | 2;
    const listed = this.#entries[at] > 0;
    this.#entries[at] = Number.NaN;
    return listed;
  }

  #countBuckets(): void {
    const { perCell, pitch, mask } = this.#grid;
    const { x, y } = this.#paths.parabolas;
    const homes = this.#homes;
    const starts = this.#starts;
    for (let i = 0, count = this.#count; i < count; i++) {
      const column = Math.floor(x[i] * perCell) | 0;
      const bucket = (Math.imul(Math.floor(y[i] * perCell), pitch) + column) & mask;
      homes[(i << 1) | 1] = bucket;
      starts[bucket] = (starts[bucket] + 4) | 0;
    }
  }

  #addUpBuckets(): void {
    const starts = this.#starts;
    for (let bucket = 0, sum = 0, end = this.#grid.mask + 5; bucket < end; bucket = (bucket + 4) | 0) {
      starts[bucket] = sum = (sum + starts[bucket]) | 0;
      starts[bucket | 1] = sum = (sum + starts[bucket | 1]) | 0;
      starts[bucket | 2] = sum = (sum + starts[bucket | 2]) | 0;
      starts[bucket | 3] = sum = (sum + starts[bucket | 3]) | 0;
    }
  }

  #place(): void {
    const { perCell, pitch, mask } = this.#grid;
    const { parabolas, gravityX, gravityY } = this.#paths;
    const { x, y, vx, vy, radius, end } = parabolas;
    const { unlisted } = this;
    const homes = this.#homes;
    const starts = this.#starts;
    const entries = this.#entries;
    const half = end / 2;
    const fallX = gravityX * half * half;
    const fallY = gravityY * half * half;
    // A parabola strays from its chord by at most a t² / 8.
    const bulge = (Math.abs(fallX) + Math.abs(fallY)) / 2;
    const span = 0.5 + LEEWAY;
    let unlistedCount = 0;
    for (let i = this.#count - 1; i >= 0; i--) {
      const bucket = homes[(i << 1) | 1];
      const k = (starts[bucket] - 4) | 0;
      const halfX = vx[i] * half + fallX;
      const halfY = vy[i] * half + fallY;
      const fromX = x[i];
      const fromY = y[i];
      const size = radius[i] * GENEROUS + bulge + Math.sqrt(halfX * halfX + halfY * halfY);
      starts[bucket] = homes[i << 1] = k;
      entries[k] = fromX + halfX;
      entries[k | 1] = fromY + halfY;
      entries[k | 2] = size;
      entries[k | 3] = i;
      const room = span - size * perCell;
      const ordinary =
        Math.abs((fromX + halfX) * perCell - Math.floor(fromX * perCell) - 0.5) <= room &&
        Math.abs((fromY + halfY) * perCell - Math.floor(fromY * perCell) - 0.5) <= room &&
        // The runs that `pair` reads must not wrap round the table's end.
        bucket < mask &&
        ((bucket + pitch + 1) & mask) > 1;
      if (!ordinary) {
        unlisted[unlistedCount++] = i;
        entries[k | 2] = Number.NaN;
      }
    }
    this.unlistedCount = unlistedCount;
  }
}
