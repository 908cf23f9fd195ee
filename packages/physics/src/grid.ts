import type { DiscTable } from "./discs.ts";
import { grownInts } from "./grow.ts";
import type { WallTable } from "./walls.ts";

/** Cell sizes come from a ladder of this ratio, so that small changes in the discs don't refile the walls. */
const RUNG = 1.25;
const SAMPLES = 31;
const BUCKETS_PER_BODY = 2;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

const sample = new Int32Array(SAMPLES);

/** The row of the disc with the median radius in a sample, which a few giants can't sway. */
export function typicalDisc({ count, columns: { radius } }: DiscTable): number {
  const taken = Math.min(count, SAMPLES);
  for (let k = 0; k < taken; k++) {
    const row = ((k * count) / taken) | 0;
    let at = k;
    for (; at > 0 && radius[sample[at - 1]] > radius[row]; at--) sample[at] = sample[at - 1];
    sample[at] = row;
  }
  return sample[taken >> 1];
}

/**
 * An unbounded grid of square cells, hashed into buckets. Each bucket is a linked list of items: a disc's
 * row, or `~row` for a wall. Cells that share a bucket cost a wasted test, never a missed one.
 *
 * The layout is a pure function of the bodies, so a restored world meets them in the same order.
 */
export class Grid {
  cellSize = 1;
  perCell = 1;
  /** Bucket count - 1. */
  mask = 0;
  /** Buckets from a cell to the one below. The golden ratio spreads rows evenly whatever the world's shape. */
  pitch = 0;
  /** Each bucket's first link, or 0. */
  heads: Int32Array = new Int32Array(0);
  /** An item at each even index, and the next link after it. */
  links: Int32Array = new Int32Array(256);
  /** The buckets that hold a wall. */
  walled: Int32Array = new Int32Array(0);
  walledCount = 0;

  /** The box that `cover` turns into cells. */
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;
  firstColumn = 0;
  firstRow = 0;
  columns = 0;
  rows = 0;

  #used = 2;
  #wallHeads: Int32Array = new Int32Array(0);
  #wallLinks = 2;
  #wallRevision = -1;
  readonly #cellInRadii: number;
  readonly #wallMarginInCells: number;

  constructor(cellInRadii: number, wallMarginInCells = 0) {
    this.#cellInRadii = cellInRadii;
    this.#wallMarginInCells = wallMarginInCells;
  }

  /** Empties the grid of discs. Walls stay filed for as long as they and the layout hold. */
  reset(discs: DiscTable, walls: WallTable): void {
    const resized = this.#fitCells(discs);
    const mask = (-1 >>> Math.clz32(BUCKETS_PER_BODY * (discs.count + walls.count + 16))) | 0;
    if (resized || mask !== this.mask || walls.revision !== this.#wallRevision) {
      this.mask = mask;
      this.pitch = ((mask + 1) * GOLDEN_RATIO) | 1;
      this.#fileWalls(walls);
    }
    this.heads.set(this.#wallHeads);
    this.#used = this.#wallLinks;
  }

  /** Finds the cells under the box. One with more cells than there are buckets gets each bucket once. */
  cover(): void {
    const firstColumn = Math.floor(this.left * this.perCell);
    const firstRow = Math.floor(this.top * this.perCell);
    const columns = Math.floor(this.right * this.perCell) - firstColumn + 1;
    const rows = Math.floor(this.bottom * this.perCell) - firstRow + 1;
    const fits = columns * rows <= this.mask;
    this.firstColumn = firstColumn | 0;
    this.firstRow = firstRow | 0;
    this.columns = fits ? columns | 0 : this.mask + 1;
    this.rows = fits ? rows | 0 : 1;
  }

  /** The bucket of the first covered cell in the `k`th covered row. The row's other cells follow it. */
  rowStart(k: number): number {
    return (Math.imul(this.firstRow + k, this.pitch) + this.firstColumn) & this.mask;
  }

  add(bucket: number, item: number): void {
    const link = this.#used;
    this.#used = link + 2;
    if (link === this.links.length) this.links = grownInts(this.links, link + 2);
    this.links[link] = item;
    this.links[link + 1] = this.heads[bucket];
    this.heads[bucket] = link;
  }

  /** Sizes the cells to the discs. True if that changed them. */
  #fitCells(discs: DiscTable): boolean {
    const wanted = this.#cellInRadii * discs.columns.radius[typicalDisc(discs)];
    let size = 1;
    while (size > wanted) size /= RUNG;
    while (size * RUNG < wanted) size *= RUNG;
    if (size === this.cellSize) return false;
    this.cellSize = size;
    this.perCell = 1 / size;
    return true;
  }

  /** Files each wall in pieces about a cell long, so that a slanted one doesn't claim its whole box. */
  #fileWalls(walls: WallTable): void {
    const { x1, y1, x2, y2 } = walls.columns;
    if (this.heads.length !== this.mask + 1) {
      this.heads = new Int32Array(this.mask + 1);
      this.walled = new Int32Array(this.mask + 1);
      this.#wallHeads = new Int32Array(this.mask + 1);
    }
    this.heads.fill(0);
    this.#used = 2;
    // Rounding must not leave a wall that lies on a cell's edge out of either cell.
    const margin = this.cellSize * (this.#wallMarginInCells + 1 / 1024);
    for (let wall = 0; wall < walls.count; wall++) {
      const dx = x2[wall] - x1[wall];
      const dy = y2[wall] - y1[wall];
      const cells = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) * this.perCell);
      const pieces = cells > this.mask ? 1 : Math.max(1, cells);
      const reachX = Math.abs(dx) / (2 * pieces) + margin;
      const reachY = Math.abs(dy) / (2 * pieces) + margin;
      for (let piece = 0.5; piece < pieces; piece++) {
        const x = x1[wall] + (dx * piece) / pieces;
        const y = y1[wall] + (dy * piece) / pieces;
        this.left = x - reachX;
        this.right = x + reachX;
        this.top = y - reachY;
        this.bottom = y + reachY;
        this.#fileBox(~wall);
      }
    }
    this.walledCount = 0;
    for (let bucket = 0; bucket <= this.mask; bucket++) {
      if (this.heads[bucket] !== 0) this.walled[this.walledCount++] = bucket;
    }
    this.#wallHeads.set(this.heads);
    this.#wallLinks = this.#used;
    this.#wallRevision = walls.revision;
  }

  #fileBox(item: number): void {
    this.cover();
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const bucket = (this.rowStart(row) + column) & this.mask;
        if (this.links[this.heads[bucket]] !== item) this.add(bucket, item);
      }
    }
  }
}
