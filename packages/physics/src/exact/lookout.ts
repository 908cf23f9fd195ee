import { type DiscTable, DYNAMIC, SENSOR } from "../discs.ts";
import { Grid } from "../grid.ts";
import { grownInts } from "../grow.ts";
import type { WallTable } from "../walls.ts";
import type { Approach } from "./approach.ts";
import { Parting } from "./parting.ts";
import { AX, AY, type Paths, RADIUS, SEEN, STAMP, STRETCHES, STRIDE, VX, VY, X, Y } from "./paths.ts";
import { Queue } from "./queue.ts";

/** How many cells a fast disc looks ahead at first. Each clear stretch doubles it. */
const STRETCH_IN_CELLS = 2;

/**
 * Foresees meetings. A disc is filed in every cell that its path crosses, and is tested against what it
 * finds there, so of any two that meet, the later to be filed finds the other.
 */
export class Lookout {
  /** A meeting of a disc with itself is the end of the stretch that it has looked along. */
  readonly queue = new Queue();
  readonly parting = new Parting();
  readonly #grid = new Grid();
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #paths: Paths;
  readonly #approach: Approach;
  /** Numbers the searches in a step, so that an item in several cells is tested once in each. */
  #search = 0;
  #wallsSeen: Int32Array = new Int32Array(0);

  constructor(discs: DiscTable, walls: WallTable, paths: Paths, approach: Approach) {
    this.#discs = discs;
    this.#walls = walls;
    this.#paths = paths;
    this.#approach = approach;
  }

  /** Starts a step: queues every disc's first meetings, and notes overlaps. */
  survey(): void {
    this.#grid.reset(this.#discs, this.#walls);
    this.queue.clear();
    this.#wallsSeen = grownInts(this.#wallsSeen, this.#walls.count).fill(0);
    this.#search = 0;
    for (let disc = 0; disc < this.#discs.count; disc++) this.#scan(disc);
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

  #scan(disc: number): void {
    const grid = this.#grid;
    const { data, now, end } = this.#paths;
    const a = STRIDE * disc;
    const x = data[a + X];
    const y = data[a + Y];
    const vx = data[a + VX];
    const vy = data[a + VY];
    const ax = data[a + AX];
    const ay = data[a + AY];
    const radius = data[a + RADIUS];
    this.#search++;
    this.#coverStretch(disc);

    const { heads, mask, rows, columns } = grid;
    for (let row = 0; row < rows; row++) {
      const start = grid.rowStart(row);
      for (let column = 0; column < columns; column++) {
        const bucket = (start + column) & mask;
        const { links } = grid;
        let filed = false;
        for (let link = heads[bucket]; link !== 0; link = links[link + 1]) {
          const item = links[link];
          if (item === disc) {
            filed = true;
            continue;
          }
          if (item >= 0) {
            // The squared distance never falls below its tangent, which rules out most pairs at once.
            const b = STRIDE * item;
            const wx = vx - data[b + VX];
            const wy = vy - data[b + VY];
            const dx = x - data[b + X] + wx * now;
            const dy = y - data[b + Y] + wy * now;
            const reach = (radius + data[b + RADIUS]) * 1.000001;
            const closing = dx * wx + dy * wy;
            const least = dx * dx + dy * dy + (closing - Math.abs(closing)) * (end - now);
            if (least > reach * reach && ax === data[b + AX] && ay === data[b + AY]) continue;
          }
          this.#test(disc, item);
        }
        if (!filed) grid.add(bucket, disc);
      }
    }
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

  #test(searcher: number, found: number): void {
    const seen = found < 0 ? this.#wallsSeen : this.#paths.tally;
    const mark = found < 0 ? ~found : STRIDE * found + SEEN;
    if (seen[mark] === this.#search) return;
    seen[mark] = this.#search;

    // A meeting names a dynamic disc first, and needs one.
    const { kind } = this.#discs.columns;
    const swap = kind[searcher] !== DYNAMIC;
    if (swap && (found < 0 || kind[found] !== DYNAMIC)) return;
    const disc = swap ? found : searcher;
    const item = swap ? searcher : found;

    const approach = this.#approach;
    approach.begin(disc, item);
    const sensor = this.isSensor(item);
    const surveying = this.#search <= this.#discs.count;
    if (surveying && !sensor) this.parting.note(approach, this.#paths, disc, item);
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
