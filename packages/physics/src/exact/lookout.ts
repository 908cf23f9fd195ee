import { type DiscTable, DYNAMIC, SENSOR } from "../discs.ts";
import { Grid } from "../grid.ts";
import { grownInts } from "../grow.ts";
import type { WallTable } from "../walls.ts";
import type { Approach } from "./approach.ts";
import { Parting } from "./parting.ts";
import { AX, AY, type Paths, RADIUS, SEEN, STAMP, STRETCHES, STRIDE, VX, VY, X, Y } from "./paths.ts";
import { Queue } from "./queue.ts";
import { Roster } from "./roster.ts";

const CELL_IN_RADII = 4;
/** How many cells a fast disc looks ahead at first. Each clear stretch doubles it. */
const STRETCH_IN_CELLS = 2;

/**
 * Foresees meetings. Ordinary discs are on the roster. Any other is filed in every cell of the grid that its
 * path crosses. A search looks in both, so of any two that meet, the later to set off finds the other.
 */
export class Lookout {
  /** A meeting of a disc with itself is the end of the stretch that it has looked along. */
  readonly queue = new Queue();
  readonly parting = new Parting();
  readonly #grid = new Grid(CELL_IN_RADII);
  readonly #roster: Roster;
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #paths: Paths;
  readonly #approach: Approach;
  /** Numbers the searches in a step, so that an item in several cells is tested once in each. */
  #search = 0;
  #surveying = false;
  #wallsSeen: Int32Array = new Int32Array(0);

  constructor(discs: DiscTable, walls: WallTable, paths: Paths, approach: Approach) {
    this.#discs = discs;
    this.#walls = walls;
    this.#paths = paths;
    this.#approach = approach;
    this.#roster = new Roster(this.#grid, paths);
  }

  /** Starts a step: queues every disc's first meetings, and notes overlaps. */
  survey(): void {
    this.#grid.reset(this.#discs, this.#walls);
    this.queue.clear();
    this.#wallsSeen = grownInts(this.#wallsSeen, this.#walls.count).fill(0);
    this.#search = 0;
    this.#surveying = true;
    const roster = this.#roster;
    roster.draw(this.#discs);
    const { near, walled, unlisted } = roster;
    for (let p = 0; p < roster.nearLength; p += 2) {
      const disc = near[p];
      const other = near[p + 1];
      if (this.#mayMeet(disc, other) && disc !== other) this.#test(disc, other);
    }
    for (let k = 0; k < roster.walledCount; k++) {
      this.#search++;
      this.#coverStretch(walled[k]);
      this.#searchGrid(walled[k], false);
    }
    for (let k = 0; k < roster.unlistedCount; k++) this.#scan(unlisted[k]);
    this.#surveying = false;
  }

  /** Voids what was foreseen for a disc, and looks along its path from now on. */
  renew(disc: number): void {
    this.#paths.tally[STRIDE * disc + STAMP]++;
    this.#scan(disc);
  }

  /** Stamps only rise, so the sum is unchanged just if both paths are. */
  stampOf(disc: number, item: number): number {
    const { tally } = this.#paths;
    return tally[STRIDE * disc + STAMP] + (item < 0 ? 0 : tally[STRIDE * item + STAMP]);
  }

  isSensor(item: number): boolean {
    return item < 0 ? this.#walls.columns.sensor[~item] === 1 : this.#discs.columns.kind[item] === SENSOR;
  }

  /** Searches along the next stretch of a disc's path, and leaves the disc where later searches find it. */
  #scan(disc: number): void {
    this.#search++;
    this.#coverStretch(disc);
    this.#searchGrid(disc, !this.#roster.holds(disc));
    this.#searchRoster(disc);
  }

  #searchGrid(disc: number, file: boolean): void {
    const grid = this.#grid;
    const { heads, mask, rows, columns } = grid;
    for (let row = 0; row < rows; row++) {
      const start = grid.rowStart(row);
      for (let column = 0; column < columns; column++) {
        const bucket = (start + column) & mask;
        const { links } = grid;
        let missing = file;
        for (let link = heads[bucket]; link !== 0; link = links[link + 1]) {
          const item = links[link];
          if (item === disc) missing = false;
          else if (item < 0 || this.#mayMeet(disc, item)) this.#testOnce(disc, item);
        }
        if (missing) grid.add(bucket, disc);
      }
    }
  }

  #searchRoster(disc: number): void {
    const grid = this.#grid;
    const { order, starts } = this.#roster;
    this.#roster.widen();
    const { mask, rows, columns } = grid;
    for (let row = 0; row < rows; row++) {
      // A row's buckets are one run of the list, or two where they wrap round the table's end.
      for (let first = grid.rowStart(row), left = columns; left > 0; first = 0) {
        const length = Math.min(left, mask + 1 - first);
        for (let k = starts[first], last = starts[first + length]; k < last; k++) {
          const item = order[k];
          if (this.#mayMeet(disc, item) && item !== disc) this.#testOnce(disc, item);
        }
        left -= length;
      }
    }
  }

  /** Between discs that fall alike the squared distance stays above its tangent, which rules out most. */
  #mayMeet(disc: number, other: number): boolean {
    const { data, now, end } = this.#paths;
    const a = STRIDE * disc;
    const b = STRIDE * other;
    const wx = data[a + VX] - data[b + VX];
    const wy = data[a + VY] - data[b + VY];
    const dx = data[a + X] - data[b + X] + wx * now;
    const dy = data[a + Y] - data[b + Y] + wy * now;
    const reach = (data[a + RADIUS] + data[b + RADIUS]) * 1.000001;
    const closing = dx * wx + dy * wy;
    const least = dx * dx + dy * dy + (closing - Math.abs(closing)) * (end - now);
    return least <= reach * reach || data[a + AX] !== data[b + AX] || data[a + AY] !== data[b + AY];
  }

  /** Covers the next stretch of a disc's path, and queues its end if that comes before the step's. */
  #coverStretch(disc: number): void {
    const grid = this.#grid;
    const { data, tally, now, end } = this.#paths;
    const a = STRIDE * disc;
    const ax = data[a + AX];
    const ay = data[a + AY];
    const vx = data[a + VX] + ax * now;
    const vy = data[a + VY] + ay * now;
    const stretch = STRETCH_IN_CELLS * grid.cellSize * (1 << tally[a + STRETCHES]);
    const pace = Math.abs(vx) + Math.abs(vy);
    let span = end - now;
    if (pace * span > stretch && tally[a + STRETCHES] < 30) {
      span = stretch / pace;
      this.queue.time = now + span;
      this.#enqueue(disc, disc);
    }
    const halfX = ((vx + (ax * span) / 2) * span) / 2;
    const halfY = ((vy + (ay * span) / 2) * span) / 2;
    const midX = data[a + X] + (vx - (ax * now) / 2) * now + halfX;
    const midY = data[a + Y] + (vy - (ay * now) / 2) * now + halfY;
    // A parabola strays from its chord by at most a t² / 8.
    const reachX = data[a + RADIUS] + Math.abs(halfX) + (Math.abs(ax) * span * span) / 8;
    const reachY = data[a + RADIUS] + Math.abs(halfY) + (Math.abs(ay) * span * span) / 8;
    grid.left = midX - reachX;
    grid.right = midX + reachX;
    grid.top = midY - reachY;
    grid.bottom = midY + reachY;
    grid.cover();
  }

  #testOnce(searcher: number, found: number): void {
    const seen = found < 0 ? this.#wallsSeen : this.#paths.tally;
    const mark = found < 0 ? ~found : STRIDE * found + SEEN;
    if (seen[mark] === this.#search) return;
    seen[mark] = this.#search;

    // A meeting names a dynamic disc first, and needs one.
    const { kind } = this.#discs.columns;
    const swap = kind[searcher] !== DYNAMIC;
    if (swap && (found < 0 || kind[found] !== DYNAMIC)) return;
    this.#test(swap ? found : searcher, swap ? searcher : found);
  }

  #test(disc: number, item: number): void {
    const approach = this.#approach;
    approach.begin(disc, item);
    const sensor = this.isSensor(item);
    if (this.#surveying && !sensor) this.parting.note(approach, this.#paths, disc, item);
    if (sensor ? approach.findEntry() : approach.findImpact()) {
      this.queue.time = this.#paths.now + approach.wait;
      this.#enqueue(disc, item);
    }
  }

  #enqueue(disc: number, item: number): void {
    const { queue } = this;
    queue.disc = disc;
    queue.item = item;
    queue.stamp = this.stampOf(disc, item);
    queue.push();
  }
}
