import { type DiscTable, DYNAMIC } from "../discs.ts";
import { growFloats, growInts } from "../grow-array.ts";
import { HashGrid } from "../hash-grid.ts";
import type { WallTable } from "../walls.ts";

/** The layout of a pair. It starts with a dynamic disc's row, and the other body's: `~row` for a wall. */
export const DISC = 0;
export const OTHER = 1;
/** The same two as handles, which stay valid when rows move. */
const DISC_HANDLE = 2;
const OTHER_HANDLE = 3;
/** The last step's impulses, per second, for warm starting. */
export const NORMAL_IMPULSE = 4;
export const TANGENT_IMPULSE = 5;
export const STRIDE = 6;

/** The margin round each disc, in radii. The list is rebuilt before a disc can move further than this. */
const SKIN = 0.2;
const COLOUR_COUNT = 32;
const CELL_SIZE_IN_RADII = 5;

/**
 * A Verlet neighbour list: the pairs that are near enough to touch soon, with their impulses. It is rebuilt
 * only when bodies change or a disc moves far, so a pile at rest runs no broadphase. It is part of a
 * snapshot.
 */
export class NeighbourList {
  count = 0;
  data: Float64Array = new Float64Array(0);
  readonly grid = new HashGrid(CELL_SIZE_IN_RADII);
  /** The length of the coming step. See "Fields that start at 0.5" in docs/physics.md. */
  seconds = 0.5;

  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  /** Each disc's x and y when the list was built. */
  #buildPositions: Float64Array = new Float64Array(0);
  #revision = -1;

  #oldData: Float64Array = new Float64Array(0);
  /** The disc, other body and colour of each pair, in the order in which they were found. */
  #found: Int32Array = new Int32Array(0);
  /** Scratch arrays, indexed by disc and by old pair. */
  #discScratch: Int32Array = new Int32Array(0);
  #pairScratch: Int32Array = new Int32Array(0);
  readonly #colourStarts = new Int32Array(COLOUR_COUNT + 1);

  constructor(discs: DiscTable, walls: WallTable) {
    this.#discs = discs;
    this.#walls = walls;
  }

  /** Whether the list was built for the present revision of the discs and walls. */
  get #isCurrent(): boolean {
    return this.#revision === this.#discs.revision + this.#walls.revision;
  }

  get packedLength(): number {
    return 2 + STRIDE * this.count + (this.#isCurrent ? 2 * this.#discs.count : 0);
  }

  /** Discards all pairs and their impulses, which are stale once the other solver has run. */
  clear(): void {
    this.count = 0;
    this.#revision = -1;
  }

  /** Rebuilds the list if it isn't valid for the coming step. */
  update(): void {
    this.grid.reset(this.#discs, this.#walls);
    if (this.#isCurrent && !this.#anyDiscLeftSkin()) return;
    const oldCount = this.count;
    const oldData = this.data;
    this.data = this.#oldData;
    this.#oldData = oldData;
    this.#findPairs();
    this.#sortByColour();
    this.#copyOldImpulses(oldCount);
    this.#revision = this.#discs.revision + this.#walls.revision;
  }

  write(data: Float64Array, start: number): void {
    const positionsLength = this.#isCurrent ? 2 * this.#discs.count : 0;
    data.set([STRIDE * this.count, positionsLength], start);
    data.set(this.data.subarray(0, STRIDE * this.count), start + 2);
    data.set(this.#buildPositions.subarray(0, positionsLength), start + 2 + STRIDE * this.count);
  }

  packedEndOf(data: Float64Array, start: number): number {
    return start + 2 + data[start] + data[start + 1];
  }

  /** The reverse of `write`, once the discs and walls have been read. */
  read(data: Float64Array, start: number): void {
    const pairsEnd = start + 2 + data[start];
    this.count = data[start] / STRIDE;
    this.data = data.slice(start + 2, pairsEnd);
    this.#buildPositions = data.slice(pairsEnd, pairsEnd + data[start + 1]);
    this.#revision = this.#buildPositions.length > 0 ? this.#discs.revision + this.#walls.revision : -1;
  }

  #anyDiscLeftSkin(): boolean {
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, radius } = columns;
    const { seconds } = this;
    const buildPositions = this.#buildPositions;
    for (let i = 0; i < count; i++) {
      const dx = Math.abs(x[i] - buildPositions[2 * i]) + Math.abs(vx[i]) * seconds;
      const dy = Math.abs(y[i] - buildPositions[2 * i + 1]) + Math.abs(vy[i]) * seconds;
      // Half of the skin is kept in reserve, for speed that a disc gains during the step.
      if (dx * dx + dy * dy > (SKIN * SKIN * radius[i] * radius[i]) / 4) return true;
    }
    return false;
  }

  /** Inserts each disc's swept box into the grid, and pairs the disc with the bodies already there. */
  #findPairs(): void {
    const { grid, seconds } = this;
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, radius, kind } = columns;
    const buildPositions = (this.#buildPositions = growFloats(this.#buildPositions, 2 * count));
    // Walls come after the discs.
    const seen = (this.#discScratch = growInts(this.#discScratch, count + this.#walls.count).fill(-1));
    this.count = 0;
    for (let i = 0; i < count; i++) {
      buildPositions[2 * i] = x[i];
      buildPositions[2 * i + 1] = y[i];
      const paddedRadius = (1 + SKIN) * radius[i];
      grid.left = x[i] + Math.min(0, vx[i] * seconds) - paddedRadius;
      grid.right = x[i] + Math.max(0, vx[i] * seconds) + paddedRadius;
      grid.top = y[i] + Math.min(0, vy[i] * seconds) - paddedRadius;
      grid.bottom = y[i] + Math.max(0, vy[i] * seconds) + paddedRadius;
      grid.coverBox();
      seen[i] = i;
      for (let row = 0; row < grid.rows; row++) {
        for (let column = 0; column < grid.columns; column++) {
          const bucket = (grid.rowStart(row) + column) & grid.mask;
          const { links } = grid;
          for (let link = grid.heads[bucket]; link !== 0; link = links[link + 1]) {
            const j = links[link];
            const seenIndex = j < 0 ? count + ~j : j;
            if (seen[seenIndex] === i) continue;
            seen[seenIndex] = i;
            if (j >= 0) {
              const dx = x[i] - x[j];
              const dy = y[i] - y[j];
              const travel = (Math.abs(vx[i] - vx[j]) + Math.abs(vy[i] - vy[j])) * seconds;
              const maxDistance = paddedRadius + (1 + SKIN) * radius[j] + travel;
              if (dx * dx + dy * dy > maxDistance * maxDistance) continue;
            }
            if (kind[i] === DYNAMIC) this.#add(i, j);
            else if (j >= 0 && kind[j] === DYNAMIC) this.#add(j, i);
          }
          grid.add(bucket, i);
        }
      }
    }
  }

  #add(disc: number, other: number): void {
    const offset = 3 * this.count++;
    this.#found = growInts(this.#found, offset + 3);
    this.#found[offset] = disc;
    this.#found[offset + 1] = other;
  }

  /**
   * Graph colouring: groups the pairs so that no two in a group share a disc. Consecutive contacts are then
   * independent, and the processor can overlap their work.
   */
  #sortByColour(): void {
    const { count } = this;
    const found = this.#found;
    const usedColours = this.#discScratch.fill(0);
    const starts = this.#colourStarts.fill(0);
    for (let f = 0; f < 3 * count; f += 3) {
      const other = found[f + 1];
      const taken = usedColours[found[f]] | (other < 0 ? 0 : usedColours[other]);
      const bit = ~taken & (taken + 1);
      usedColours[found[f]] |= bit;
      if (other >= 0) usedColours[other] |= bit;
      found[f + 2] = bit === 0 ? COLOUR_COUNT - 1 : 31 - Math.clz32(bit);
      starts[found[f + 2] + 1]++;
    }
    for (let colour = 1; colour < COLOUR_COUNT; colour++) starts[colour] += starts[colour - 1];

    const data = (this.data = growFloats(this.data, STRIDE * count));
    const discHandles = this.#discs.columns.handle;
    const wallHandles = this.#walls.columns.handle;
    for (let f = 0; f < 3 * count; f += 3) {
      const p = STRIDE * starts[found[f + 2]]++;
      const other = found[f + 1];
      data[p + DISC] = found[f];
      data[p + OTHER] = other;
      data[p + DISC_HANDLE] = discHandles[found[f]];
      data[p + OTHER_HANDLE] = other < 0 ? wallHandles[~other] : discHandles[other];
      data[p + NORMAL_IMPULSE] = data[p + TANGENT_IMPULSE] = 0;
    }
  }

  /** Copies impulses from the old list. They don't depend on which body of a pair comes first. */
  #copyOldImpulses(oldCount: number): void {
    const { data } = this;
    const oldData = this.#oldData;
    const first = this.#discScratch.fill(-1);
    const next = (this.#pairScratch = growInts(this.#pairScratch, oldCount));
    for (let k = 0; k < oldCount; k++) {
      const row =
        oldData[STRIDE * k + NORMAL_IMPULSE] > 0
          ? this.#discs.rowOf(oldData[STRIDE * k + DISC_HANDLE] | 0)
          : -1;
      if (row < 0) continue;
      next[k] = first[row];
      first[row] = k;
    }
    for (let p = 0; p < STRIDE * this.count; p += STRIDE) {
      let k = first[data[p + DISC] | 0];
      while (k >= 0 && oldData[STRIDE * k + OTHER_HANDLE] !== data[p + OTHER_HANDLE]) k = next[k];
      if (k < 0 && data[p + OTHER] >= 0) {
        k = first[data[p + OTHER] | 0];
        while (k >= 0 && oldData[STRIDE * k + OTHER_HANDLE] !== data[p + DISC_HANDLE]) k = next[k];
      }
      if (k < 0) continue;
      data[p + NORMAL_IMPULSE] = oldData[STRIDE * k + NORMAL_IMPULSE];
      data[p + TANGENT_IMPULSE] = oldData[STRIDE * k + TANGENT_IMPULSE];
    }
  }
}
