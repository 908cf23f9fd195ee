import { growInts } from "../grow-array.ts";

/** Incremented whenever the disc's path changes, which invalidates the events queued for the old path. */
export const VERSION = 0;
/** The id of the last search that tested it, so that a disc in several cells is tested only once. */
export const LAST_SEARCH = 1;
/** How many segments of its path it has completed since it last bounced. */
export const SEGMENTS = 2;
export const BOUNCES = 3;
/** How often a kinematic disc has hit it. */
export const KINEMATIC_HITS = 4;
/** How often it has come to rest on something. */
export const RESTING_CONTACTS = 5;
/** The immovable body that it has hit, directly or through other discs. See TRAPPED in solver.ts. */
export const BLOCKER = 6;
/** The solver's count of distinct event times when it last bounced. */
export const LAST_BOUNCE_INSTANT = 7;
export const STRIDE = 8;

/** Per-disc counters for one step. They are interleaved, so that each disc costs only one cache miss. */
export class DiscCounters {
  data: Int32Array = new Int32Array(0);

  clear(discCount: number): void {
    this.data = growInts(this.data, STRIDE * discCount).fill(0, 0, STRIDE * discCount);
  }
}
