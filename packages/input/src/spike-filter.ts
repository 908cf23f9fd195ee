import type { Point } from "./coordinates.ts";

/** A movement is suspect if it is at least this many counts, and this many times the one before. */
const SUSPECT_COUNTS = 150;
const SUSPECT_RATIO = 8;
/** It is accepted if the next movement goes at least this fraction as far in the same direction. */
const CONFIRMING_SHARE = 0.15;

/**
 * Without raw input, a browser sometimes reports one huge movement when it recentres the hidden cursor.
 * A sudden large movement is therefore delayed by one event: a real flick continues, and a glitch doesn't.
 */
export class SpikeFilter {
  #lastSize = 0;
  #suspect: Point | undefined;

  /** Takes a movement, and returns what can be trusted so far. */
  filter({ x, y }: Point): Point {
    const suspect = this.#suspect;
    const size = Math.sqrt(x * x + y * y);
    this.#suspect = undefined;
    if (suspect && x * suspect.x + y * suspect.y >= CONFIRMING_SHARE * (suspect.x ** 2 + suspect.y ** 2)) {
      this.#lastSize = size;
      return { x: x + suspect.x, y: y + suspect.y };
    }
    if (size >= SUSPECT_COUNTS && size >= SUSPECT_RATIO * this.#lastSize) {
      this.#suspect = { x, y };
      return { x: 0, y: 0 };
    }
    this.#lastSize = size;
    return { x, y };
  }

  /** Accepts and returns the delayed movement, if there is one. */
  flush(): Point {
    const { x = 0, y = 0 } = this.#suspect ?? {};
    this.#suspect = undefined;
    return { x, y };
  }
}
