import { type DiscTable, DYNAMIC } from "../discs.ts";
import type { Grid } from "../grid.ts";
import { grownFloats, grownInts } from "../grow.ts";
import { AX, AY, type Paths, RADIUS, STRIDE, VX, VY, X, Y } from "./paths.ts";

/** How far a listed disc may reach beyond its cell, in cells. Below a half, so only neighbours can meet. */
const LEEWAY = 0.499;
/** Candidates are noted this many at a time, needed or not: that is cheaper than a mispredicted loop. */
const GULP = 4;
const BATCH = 2048;

// By disc.
const COLUMN = 0;
const ROW = 1;
/** -1 for a disc that is not listed. */
const BUCKET = 2;
/** The bucket of the cell below and to the left. */
const BELOW = 3;
const HOME = 4;

/**
 * The ordinary discs, sorted by cell. A disc is ordinary if its whole path through the step stays close to
 * one cell, as nearly all do. Neighbours are then two runs of the list, and are paired with hardly a branch.
 */
export class Roster {
  /** The listed discs, and where each bucket's run starts among them. */
  order: Int32Array = new Int32Array(0);
  starts: Int32Array = new Int32Array(0);
  /** The discs that are too large or fast to be listed, or are not dynamic. */
  unlisted: Int32Array = new Int32Array(0);
  unlistedCount = 0;
  /** The listed discs that may reach a wall. */
  walled: Int32Array = new Int32Array(0);
  walledCount = 0;
  /** Pairs of listed discs whose paths come near each other, end to end. */
  near: Int32Array = new Int32Array(0);
  nearLength = 0;

  readonly #grid: Grid;
  readonly #paths: Paths;
  #homes: Int32Array = new Int32Array(0);
  /** In list order: x, y and radius of the circle round each path, with the common fall left out. */
  #circles: Float64Array = new Float64Array(0);
  readonly #batch = new Int32Array(BATCH + 4 * GULP);

  constructor(grid: Grid, paths: Paths) {
    this.#grid = grid;
    this.#paths = paths;
  }

  /** Lists the discs at the start of a step, and pairs them. */
  draw(discs: DiscTable): void {
    const { count } = discs;
    this.order = grownInts(this.order, count);
    this.unlisted = grownInts(this.unlisted, count);
    this.walled = grownInts(this.walled, count);
    this.starts = grownInts(this.starts, this.#grid.mask + 2);
    this.#homes = grownInts(this.#homes, HOME * count);
    this.#circles = grownFloats(this.#circles, 3 * count);
    this.#assignHomes(discs);
    this.#sort(count);
    this.#pair(count - this.unlistedCount);
  }

  /** Whether the grid's box is close enough to a disc's cell that searches will find the disc there. */
  holds(disc: number): boolean {
    const { left, right, top, bottom, perCell } = this.#grid;
    const column = this.#homes[HOME * disc + COLUMN];
    const row = this.#homes[HOME * disc + ROW];
    const across = Math.max(column - left * perCell, right * perCell - column - 1);
    const down = Math.max(row - top * perCell, bottom * perCell - row - 1);
    return this.#homes[HOME * disc + BUCKET] >= 0 && across <= LEEWAY && down <= LEEWAY;
  }

  /** Widens the grid's box, to cover the cell of every listed disc that may reach into it. */
  widen(): void {
    const grid = this.#grid;
    const margin = grid.cellSize / 2;
    grid.left -= margin;
    grid.right += margin;
    grid.top -= margin;
    grid.bottom += margin;
    grid.cover();
  }

  #assignHomes({ count, columns: { kind } }: DiscTable): void {
    const grid = this.#grid;
    const { perCell, mask, nearWall } = grid;
    const { data, end } = this.#paths;
    const { unlisted, walled } = this;
    const homes = this.#homes;
    const starts = this.starts.fill(0);
    const half = (end * perCell) / 2;
    let unlistedCount = 0;
    let walledCount = 0;
    for (let i = 0, a = 0, h = 0; i < count; i++, a += STRIDE, h += HOME) {
      // In cells. A parabola strays from its chord by at most a t² / 8.
      const fallX = (data[a + AX] * end * half) / 2;
      const fallY = (data[a + AY] * end * half) / 2;
      const halfX = data[a + VX] * half + fallX;
      const halfY = data[a + VY] * half + fallY;
      const midX = data[a + X] * perCell + halfX;
      const midY = data[a + Y] * perCell + halfY;
      const column = Math.floor(midX) | 0;
      const row = Math.floor(midY) | 0;
      const room = 0.5 + LEEWAY - data[a + RADIUS] * perCell;
      const bucket = grid.bucketOf(column, row);
      const below = grid.bucketOf(column - 1, row + 1);
      const ordinary =
        Math.abs(midX - column - 0.5) + Math.abs(halfX) + Math.abs(fallX) / 2 <= room &&
        Math.abs(midY - row - 0.5) + Math.abs(halfY) + Math.abs(fallY) / 2 <= room &&
        kind[i] === DYNAMIC;
      // A run of three buckets must not wrap round the table's end.
      if (!ordinary || bucket === mask || below >= mask - 1) {
        homes[h + BUCKET] = -1;
        unlisted[unlistedCount++] = i;
        continue;
      }
      homes[h + COLUMN] = column;
      homes[h + ROW] = row;
      homes[h + BUCKET] = bucket;
      homes[h + BELOW] = below;
      starts[bucket]++;
      walled[walledCount] = i;
      walledCount += nearWall[bucket];
    }
    this.unlistedCount = unlistedCount;
    this.walledCount = walledCount;
  }

  #sort(count: number): void {
    const { starts, order } = this;
    const { data, end } = this.#paths;
    const homes = this.#homes;
    const circles = this.#circles;
    for (let bucket = 0, sum = 0, last = this.#grid.mask + 1; bucket <= last; bucket++) {
      starts[bucket] = sum = (sum + starts[bucket]) | 0;
    }
    for (let i = count - 1; i >= 0; i--) {
      const bucket = homes[HOME * i + BUCKET];
      if (bucket < 0) continue;
      const k = --starts[bucket];
      const a = STRIDE * i;
      const halfX = (data[a + VX] * end) / 2;
      const halfY = (data[a + VY] * end) / 2;
      order[k] = i;
      circles[3 * k] = data[a + X] + halfX;
      circles[3 * k + 1] = data[a + Y] + halfY;
      circles[3 * k + 2] = data[a + RADIUS] * 1.000001 + Math.sqrt(halfX * halfX + halfY * halfY);
    }
  }

  /** Offers each disc the rest of its cell and the next one, and the three cells below. */
  #pair(listed: number): void {
    const { starts, order } = this;
    const homes = this.#homes;
    let length = 0;
    this.nearLength = 0;
    for (let k = 0; k < listed; k++) {
      const h = HOME * order[k];
      const below = homes[h + BELOW];
      length = this.#offer(length, k, k + 1, starts[homes[h + BUCKET] + 2]);
      length = this.#offer(length, k, starts[below], starts[below + 3]);
    }
    this.#sift(length);
  }

  /** Adds the pairs of `k` with a run to a batch of the given length, and returns its new length. */
  #offer(length: number, k: number, from: number, to: number): number {
    const batch = this.#batch;
    let at = length;
    let m = from;
    for (;;) {
      if (at >= BATCH) at = this.#sift(at);
      batch[at] = batch[at + 2] = batch[at + 4] = batch[at + 6] = k;
      batch[at + 1] = m;
      batch[at + 3] = m + 1;
      batch[at + 5] = m + 2;
      batch[at + 7] = m + 3;
      if (to - m <= GULP) return at + 2 * (to - m);
      at += 2 * GULP;
      m += GULP;
    }
  }

  /** Keeps the batch's pairs whose circles touch. Returns the emptied batch's length. */
  #sift(length: number): number {
    const batch = this.#batch;
    const circles = this.#circles;
    const near = (this.near = grownInts(this.near, this.nearLength + length));
    const first = this.nearLength;
    let at = first;
    for (let p = 0; p < length; p += 2) {
      const a = 3 * (near[at] = batch[p]);
      const b = 3 * (near[at + 1] = batch[p + 1]);
      const dx = circles[a] - circles[b];
      const dy = circles[a + 1] - circles[b + 1];
      const reach = circles[a + 2] + circles[b + 2];
      at += Number(dx * dx + dy * dy <= reach * reach) << 1;
    }
    for (let p = first; p < at; p++) near[p] = this.order[near[p]];
    this.nearLength = at;
    return 0;
  }
}
