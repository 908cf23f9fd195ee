import { grownInts } from "../grow.ts";

/** Rises with every new path, which voids the meetings that were foreseen for the old one. */
export const STAMP = 0;
/** The last search that met it. A disc that is filed in several cells is tested once. */
export const SEEN = 1;
/** How many stretches of its path it has run since it last bounced. */
export const STRETCHES = 2;
export const BOUNCES = 3;
/** How often a kinematic disc has struck it. */
export const STRIKES = 4;
/** How often it has come to lean on something. */
export const LEANS = 5;
/** What it has felt that won't give way, directly or through other discs. */
export const BACKING = 6;
/** The number of the instant at which it last bounced. */
export const INSTANT = 7;
export const WIDTH = 8;

/** What has happened to each disc in this step. One record, since in a large world each is a cache miss. */
export class Tally {
  data: Int32Array = new Int32Array(0);

  clear(discs: number): void {
    this.data = grownInts(this.data, WIDTH * discs).fill(0, 0, WIDTH * discs);
  }
}
