import { type DiscTable, DYNAMIC, SENSOR } from "../discs.ts";
import { Grid } from "../grid.ts";
import { grownInts } from "../grow.ts";
import type { WallTable } from "../walls.ts";
import type { Approach } from "./approach.ts";
import { Parting } from "./parting.ts";
import type { Paths } from "./paths.ts";
import { Queue } from "./queue.ts";
import { GENEROUS, Roster } from "./roster.ts";
import { SEEN, STAMP, STRETCHES, type Tally, WIDTH } from "./tally.ts";

const CELL_IN_RADII = 4;
/** Whatever the grid holds is filed this many cells wider, which is as far as a listed disc can reach. */
const MARGIN_IN_CELLS = 0.5;
/** How many cells a fast disc looks ahead at first. Each clear stretch doubles it. */
const STRETCH_IN_CELLS = 2;

/**
 * Foresees meetings. Ordinary discs are on the roster. Walls and all other discs are filed in every cell of
 * the grid that they come near. A search looks in both, so of any two that meet, the later to set off finds
 * the other.
 */
export class Lookout {
  /** A meeting of a disc with itself is the end of the stretch that it has looked along. */
  readonly queue = new Queue();
  readonly parting: Parting;
  readonly roster: Roster;
  readonly #grid = new Grid(CELL_IN_RADII, MARGIN_IN_CELLS);
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #paths: Paths;
  readonly #approach: Approach;
  readonly #tally: Tally;
  /** By wall: the last search that met it. */
  #wallsSeen: Int32Array = new Int32Array(0);
  #search = 0;
  #surveying = false;

  constructor(discs: DiscTable, walls: WallTable, paths: Paths, approach: Approach, tally: Tally) {
    this.#discs = discs;
    this.#walls = walls;
    this.#paths = paths;
    this.#approach = approach;
    this.#tally = tally;
    this.roster = new Roster(this.#grid, paths);
    this.parting = new Parting(discs, approach);
  }

  /** Starts a step: queues every disc's first meetings, and notes overlaps. */
  survey(): void {
    const { count } = this.#discs;
    const { roster } = this;
    this.#grid.reset(this.#discs, this.#walls);
    this.queue.clear();
    this.#wallsSeen = grownInts(this.#wallsSeen, this.#walls.count).fill(0);
    this.#search = 0;
    this.#surveying = true;
    roster.draw(count);
    for (let place = 0; place < count; ) {
      place = roster.pair(place);
      const { found, foundLength } = roster;
      for (let p = 0; p < foundLength; p += 2) this.#test(found[p], found[p + 1]);
    }
    for (let k = 0; k < this.#grid.walledCount; k++) this.#surveyWalls(this.#grid.walled[k]);
    for (let k = 0; k < roster.unlistedCount; k++) this.#scan(roster.unlisted[k]);
    this.#surveying = false;
  }

  /** Voids what was foreseen for a disc, and looks along its new path. `next` is about to do the same. */
  renew(disc: number, next = disc): void {
    const tally = this.#tally.data;
    tally[WIDTH * disc + STAMP]++;
    tally[WIDTH * disc + STRETCHES] = 0;
    tally[WIDTH * next + SEEN] = this.#search + 1;
    this.#scan(disc);
  }

  /** Looks along the next stretch of a fast disc's path. */
  extend(disc: number): void {
    this.#tally.data[WIDTH * disc + STAMP]++;
    this.#tally.data[WIDTH * disc + STRETCHES]++;
    this.#scan(disc);
  }

  /** Stamps only rise, so the sum is unchanged just if both paths are. */
  stampOf(disc: number, item: number): number {
    const tally = this.#tally.data;
    return tally[WIDTH * disc + STAMP] + (item < 0 ? 0 : tally[WIDTH * item + STAMP]);
  }

  isSensor(item: number): boolean {
    if (item < 0) return this.#walls.columns.sensor[~item] === 1;
    return this.#paths.fixed[item] === 1 && this.#discs.columns.kind[item] === SENSOR;
  }

  #isDynamic(disc: number): boolean {
    return this.#paths.fixed[disc] === 0 || this.#discs.columns.kind[disc] === DYNAMIC;
  }

  #surveyWalls(bucket: number): void {
    const { roster } = this;
    roster.inBucket(bucket);
    for (let k = 0; k < roster.foundLength; k++) {
      this.#search++;
      roster.recall(roster.found[k]);
      this.#searchBucket(roster.found[k], bucket);
    }
  }

  /** Searches along the next stretch of a disc's path, and leaves the disc where later searches find it. */
  #scan(disc: number): void {
    const grid = this.#grid;
    const { roster } = this;
    this.#tally.data[WIDTH * disc + SEEN] = ++this.#search;
    this.#coverStretch(disc);
    const home = roster.hold(disc);
    if (home >= 0) this.#searchBucket(disc, home);
    else {
      for (let row = 0; row < grid.rows; row++) {
        for (let column = 0, start = grid.rowStart(row); column < grid.columns; column++) {
          const bucket = (start + column) & grid.mask;
          if (!this.#searchBucket(disc, bucket)) grid.add(bucket, disc);
        }
      }
    }
    for (let row = 0; row < grid.rows; ) {
      row = roster.gather(row);
      const { found, foundLength } = roster;
      for (let k = 0; k < foundLength; k++) this.#testOnce(disc, found[k]);
    }
  }

  /** Tests a disc against what the grid holds in one bucket. True if the disc itself is there. */
  #searchBucket(disc: number, bucket: number): boolean {
    const { heads, links } = this.#grid;
    let filed = false;
    for (let link = heads[bucket]; link !== 0; link = links[link + 1]) {
      const item = links[link];
      if (item === disc) filed = true;
      else if (item >= 0 || this.#touchesLine(~item)) this.#testOnce(disc, item);
    }
    return filed;
  }

  /** Whether the roster's circle touches the endless line through a wall. */
  #touchesLine(wall: number): boolean {
    const { x1, y1, x2, y2 } = this.#walls.columns;
    const { x, y, radius } = this.roster;
    const spanX = x2[wall] - x1[wall];
    const spanY = y2[wall] - y1[wall];
    const across = (y - y1[wall]) * spanX - (x - x1[wall]) * spanY;
    return across * across <= radius * radius * (spanX * spanX + spanY * spanY);
  }

  /**
   * Draws the roster's circle and the grid's box round the next stretch of a disc's path. The stretch's end
   * is queued if it comes before the step's.
   */
  #coverStretch(disc: number): void {
    const grid = this.#grid;
    const { roster } = this;
    const paths = this.#paths.parabolas;
    const { now } = paths;
    const ax = paths.weightless ? 0 : paths.ax[disc];
    const ay = paths.weightless ? 0 : paths.ay[disc];
    const vx = paths.vx[disc] + ax * now;
    const vy = paths.vy[disc] + ay * now;
    const stretches = this.#tally.data[WIDTH * disc + STRETCHES];
    const stretch = STRETCH_IN_CELLS * grid.cellSize * (1 << stretches);
    const pace = Math.abs(vx) + Math.abs(vy);
    let span = paths.end - now;
    if (pace * span > stretch && stretches < 30) {
      span = stretch / pace;
      this.queue.time = now + span;
      this.#enqueue(disc, disc);
    }
    const halfX = ((vx + (ax * span) / 2) * span) / 2;
    const halfY = ((vy + (ay * span) / 2) * span) / 2;
    const x = paths.x[disc] + (vx - (ax * now) / 2) * now + halfX;
    const y = paths.y[disc] + (vy - (ay * now) / 2) * now + halfY;
    // A parabola strays from its chord by at most a t² / 8.
    const girth = paths.radius[disc] * GENEROUS + ((Math.abs(ax) + Math.abs(ay)) * span * span) / 8;
    roster.x = x;
    roster.y = y;
    roster.radius = girth + Math.sqrt(halfX * halfX + halfY * halfY);
    const reach = girth + MARGIN_IN_CELLS * grid.cellSize;
    grid.left = x - reach - Math.abs(halfX);
    grid.right = x + reach + Math.abs(halfX);
    grid.top = y - reach - Math.abs(halfY);
    grid.bottom = y + reach + Math.abs(halfY);
    grid.cover();
  }

  #testOnce(searcher: number, found: number): void {
    const seen = found < 0 ? this.#wallsSeen : this.#tally.data;
    const mark = found < 0 ? ~found : WIDTH * found + SEEN;
    if (seen[mark] === this.#search) return;
    seen[mark] = this.#search;

    // A meeting names a dynamic disc first, and needs one.
    const swap = !this.#isDynamic(searcher);
    if (swap && (found < 0 || !this.#isDynamic(found))) return;
    const disc = swap ? found : searcher;
    const item = swap ? searcher : found;
    if (!this.isSensor(item)) this.#test(disc, item);
    else if (this.#approach.findEntry(disc, item)) this.#foresee(disc, item);
  }

  #test(disc: number, item: number): void {
    const approach = this.#approach;
    if (item >= 0 && approach.solveStraight(disc, item)) {
      if (approach.wait >= 0) this.#foresee(disc, item);
      return;
    }
    approach.begin(disc, item);
    if (this.#surveying) this.parting.note(disc, item);
    if (approach.findImpact()) this.#foresee(disc, item);
  }

  #foresee(disc: number, item: number): void {
    this.queue.time = this.#paths.parabolas.now + this.#approach.wait;
    this.#enqueue(disc, item);
  }

  #enqueue(disc: number, item: number): void {
    const { queue } = this;
    queue.disc = disc;
    queue.item = item;
    queue.stamp = this.stampOf(disc, item);
    queue.push();
  }
}
