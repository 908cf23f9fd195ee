import { type DiscTable, DYNAMIC } from "../discs.ts";
import { grownFloats } from "../grow.ts";
import type { Approach } from "./approach.ts";

/** Overlaps shallower than this share of the touching distance are rounding error. */
const SLOP = 1e-7;
/** Each step clears a little more than the overlap, so that a crowd comes free in finite time. */
const EXTRA = 1e-3;
/** The longest shove in radii. Below 1, so that it can't carry a centre across a wall. */
const MAX_SHOVE = 0.5;

const SHOVE_X = 0;
const SHOVE_Y = 1;
/** 1 if the shove comes from walls. Those outrank discs, or a crowd could press a disc through one. */
const FROM_WALLS = 2;
const WIDTH = 3;

/** Eases apart what was placed overlapping. It moves discs and leaves their velocities, and energy, alone. */
export class Parting {
  #shoves: Float64Array = new Float64Array(0);
  #pending = false;
  readonly #discs: DiscTable;
  readonly #approach: Approach;

  constructor(discs: DiscTable, approach: Approach) {
    this.#discs = discs;
    this.#approach = approach;
  }

  /** Notes the pair that the approach has taken up, if it overlaps. */
  note(disc: number, item: number): void {
    const approach = this.#approach;
    if (approach.gap > -SLOP * approach.reach) return;
    const shoves = (this.#shoves = grownFloats(this.#shoves, WIDTH * this.#discs.count));
    this.#pending = true;
    const a = WIDTH * disc;
    if (item < 0 && !shoves[a + FROM_WALLS]) {
      shoves[a + SHOVE_X] = shoves[a + SHOVE_Y] = 0;
      shoves[a + FROM_WALLS] = 1;
    }
    const depth = EXTRA * approach.reach - approach.gap;
    const { mass, kind } = this.#discs.columns;
    const share = item < 0 || kind[item] !== DYNAMIC ? 1 : mass[item] / (mass[disc] + mass[item]);
    if (item < 0 || !shoves[a + FROM_WALLS]) {
      shoves[a + SHOVE_X] += approach.nx * depth * share;
      shoves[a + SHOVE_Y] += approach.ny * depth * share;
    }
    if (item >= 0 && !shoves[WIDTH * item + FROM_WALLS]) {
      shoves[WIDTH * item + SHOVE_X] -= approach.nx * depth * (1 - share);
      shoves[WIDTH * item + SHOVE_Y] -= approach.ny * depth * (1 - share);
    }
  }

  /** Carries out what was noted. */
  apply(): void {
    if (!this.#pending) return;
    const { count, columns } = this.#discs;
    const { x, y, radius } = columns;
    const shoves = this.#shoves;
    for (let i = 0; i < count; i++) {
      const dx = shoves[WIDTH * i + SHOVE_X];
      const dy = shoves[WIDTH * i + SHOVE_Y];
      const scale = Math.min(1, (MAX_SHOVE * radius[i]) / Math.sqrt(dx * dx + dy * dy));
      x[i] += dx * scale;
      y[i] += dy * scale;
    }
    shoves.fill(0);
    this.#pending = false;
  }
}
