import { type DiscTable, DYNAMIC } from "../discs.ts";
import { Grid } from "../grid.ts";
import { grownFloats, grownInts } from "../grow.ts";
import type { WallTable } from "../walls.ts";

/** A dynamic disc's row, and the other's: `~row` for a wall. */
export const DISC = 0;
export const ITEM = 1;
/** The same two as handles, which still hold when rows have moved. */
const DISC_HANDLE = 2;
const ITEM_HANDLE = 3;
/** Last step's impulses along the normal and the tangent, per second. The next step starts from them. */
export const PUSH = 4;
export const GRIP = 5;
export const PAIR = 6;

/** How far, in its radii, a disc may stray before the pairs are found again. */
const SKIN = 0.2;
const COLOURS = 32;
const CELL_IN_RADII = 5;

/**
 * The pairs that are near enough to touch soon, with their impulses. The list holds for as long as no disc
 * strays far, so a pile at rest searches for nothing. It is part of the world's state.
 */
export class Pairs {
  count = 0;
  data: Float64Array = new Float64Array(0);
  readonly grid = new Grid(CELL_IN_RADII);
  /** The length of the coming step. */
  seconds = 0.5;

  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  /** Where each disc was when the list was made. */
  #anchors: Float64Array = new Float64Array(0);
  #revision = -1;

  #old: Float64Array = new Float64Array(0);
  /** Disc, item and colour of each pair, in the order that they were found. */
  #found: Int32Array = new Int32Array(0);
  /** Working space by disc, and by old pair. */
  #byDisc: Int32Array = new Int32Array(0);
  #byPair: Int32Array = new Int32Array(0);
  readonly #colourStarts = new Int32Array(COLOURS + 1);

  constructor(discs: DiscTable, walls: WallTable) {
    this.#discs = discs;
    this.#walls = walls;
  }

  get #fresh(): boolean {
    return this.#revision === this.#discs.revision + this.#walls.revision;
  }

  get packedLength(): number {
    return 2 + PAIR * this.count + (this.#fresh ? 2 * this.#discs.count : 0);
  }

  /** Forgets all contacts, as when another solver has been at work. */
  clear(): void {
    this.count = 0;
    this.#revision = -1;
  }

  /** Makes the list good for the coming step. */
  update(): void {
    this.grid.reset(this.#discs, this.#walls);
    if (this.#fresh && !this.#strayed()) return;
    const oldCount = this.count;
    const old = this.data;
    this.data = this.#old;
    this.#old = old;
    this.#search();
    this.#arrange();
    this.#inherit(oldCount);
    this.#revision = this.#discs.revision + this.#walls.revision;
  }

  write(data: Float64Array, start: number): void {
    const anchors = this.#fresh ? 2 * this.#discs.count : 0;
    data.set([PAIR * this.count, anchors], start);
    data.set(this.data.subarray(0, PAIR * this.count), start + 2);
    data.set(this.#anchors.subarray(0, anchors), start + 2 + PAIR * this.count);
  }

  endIn(data: Float64Array, start: number): number {
    return start + 2 + data[start] + data[start + 1];
  }

  /** The reverse of `write`, once the discs and walls have been read. */
  read(data: Float64Array, start: number): void {
    const middle = start + 2 + data[start];
    this.count = data[start] / PAIR;
    this.data = data.slice(start + 2, middle);
    this.#anchors = data.slice(middle, middle + data[start + 1]);
    this.#revision = this.#anchors.length > 0 ? this.#discs.revision + this.#walls.revision : -1;
  }

  #strayed(): boolean {
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, radius } = columns;
    const { seconds } = this;
    const anchors = this.#anchors;
    for (let i = 0; i < count; i++) {
      const dx = Math.abs(x[i] - anchors[2 * i]) + Math.abs(vx[i]) * seconds;
      const dy = Math.abs(y[i] - anchors[2 * i + 1]) + Math.abs(vy[i]) * seconds;
      // Half of the skin is left for what a disc gains within the step.
      if (dx * dx + dy * dy > (SKIN * SKIN * radius[i] * radius[i]) / 4) return true;
    }
    return false;
  }

  /** Files each disc under the box that it sweeps, and pairs it with what is there. */
  #search(): void {
    const { grid, seconds } = this;
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, radius, kind } = columns;
    const anchors = (this.#anchors = grownFloats(this.#anchors, 2 * count));
    // Walls come after the discs.
    const seen = (this.#byDisc = grownInts(this.#byDisc, count + this.#walls.count).fill(-1));
    this.count = 0;
    for (let i = 0; i < count; i++) {
      anchors[2 * i] = x[i];
      anchors[2 * i + 1] = y[i];
      const reach = (1 + SKIN) * radius[i];
      grid.left = x[i] + Math.min(0, vx[i] * seconds) - reach;
      grid.right = x[i] + Math.max(0, vx[i] * seconds) + reach;
      grid.top = y[i] + Math.min(0, vy[i] * seconds) - reach;
      grid.bottom = y[i] + Math.max(0, vy[i] * seconds) + reach;
      grid.cover();
      seen[i] = i;
      for (let row = 0; row < grid.rows; row++) {
        for (let column = 0; column < grid.columns; column++) {
          const bucket = (grid.rowStart(row) + column) & grid.mask;
          const { links } = grid;
          for (let link = grid.heads[bucket]; link !== 0; link = links[link + 1]) {
            const j = links[link];
            const mark = j < 0 ? count + ~j : j;
            if (seen[mark] === i) continue;
            seen[mark] = i;
            if (j >= 0) {
              const dx = x[i] - x[j];
              const dy = y[i] - y[j];
              const travel = (Math.abs(vx[i] - vx[j]) + Math.abs(vy[i] - vy[j])) * seconds;
              const near = reach + (1 + SKIN) * radius[j] + travel;
              if (dx * dx + dy * dy > near * near) continue;
            }
            if (kind[i] === DYNAMIC) this.#add(i, j);
            else if (j >= 0 && kind[j] === DYNAMIC) this.#add(j, i);
          }
          grid.add(bucket, i);
        }
      }
    }
  }

  #add(disc: number, item: number): void {
    const at = 3 * this.count++;
    this.#found = grownInts(this.#found, at + 3);
    this.#found[at] = disc;
    this.#found[at + 1] = item;
  }

  /**
   * Lists the pairs by colour, where no two of a colour share a disc. One then doesn't wait on the result
   * of the one before it, and the processor overlaps their work.
   */
  #arrange(): void {
    const { count } = this;
    const found = this.#found;
    const used = this.#byDisc.fill(0);
    const starts = this.#colourStarts.fill(0);
    for (let f = 0; f < 3 * count; f += 3) {
      const item = found[f + 1];
      const taken = used[found[f]] | (item < 0 ? 0 : used[item]);
      const bit = ~taken & (taken + 1);
      used[found[f]] |= bit;
      if (item >= 0) used[item] |= bit;
      found[f + 2] = bit === 0 ? COLOURS - 1 : 31 - Math.clz32(bit);
      starts[found[f + 2] + 1]++;
    }
    for (let colour = 1; colour < COLOURS; colour++) starts[colour] += starts[colour - 1];

    const data = (this.data = grownFloats(this.data, PAIR * count));
    const discHandles = this.#discs.columns.handle;
    const wallHandles = this.#walls.columns.handle;
    for (let f = 0; f < 3 * count; f += 3) {
      const p = PAIR * starts[found[f + 2]]++;
      const item = found[f + 1];
      data[p + DISC] = found[f];
      data[p + ITEM] = item;
      data[p + DISC_HANDLE] = discHandles[found[f]];
      data[p + ITEM_HANDLE] = item < 0 ? wallHandles[~item] : discHandles[item];
      data[p + PUSH] = data[p + GRIP] = 0;
    }
  }

  /** Carries impulses over from the old list. They are the same from either side of a pair. */
  #inherit(oldCount: number): void {
    const { data } = this;
    const old = this.#old;
    const first = this.#byDisc.fill(-1);
    const next = (this.#byPair = grownInts(this.#byPair, oldCount));
    for (let k = 0; k < oldCount; k++) {
      const row = old[PAIR * k + PUSH] > 0 ? this.#discs.rowOf(old[PAIR * k + DISC_HANDLE] | 0) : -1;
      if (row < 0) continue;
      next[k] = first[row];
      first[row] = k;
    }
    for (let p = 0; p < PAIR * this.count; p += PAIR) {
      let k = first[data[p + DISC] | 0];
      while (k >= 0 && old[PAIR * k + ITEM_HANDLE] !== data[p + ITEM_HANDLE]) k = next[k];
      if (k < 0 && data[p + ITEM] >= 0) {
        k = first[data[p + ITEM] | 0];
        while (k >= 0 && old[PAIR * k + ITEM_HANDLE] !== data[p + DISC_HANDLE]) k = next[k];
      }
      if (k < 0) continue;
      data[p + PUSH] = old[PAIR * k + PUSH];
      data[p + GRIP] = old[PAIR * k + GRIP];
    }
  }
}
