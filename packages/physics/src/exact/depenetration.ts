import { type DiscTable, DYNAMIC } from "../discs.ts";
import { growFloats } from "../grow-array.ts";
import type { TimeOfImpact } from "./time-of-impact.ts";

/** Overlaps shallower than this fraction of the radius sum are rounding error. */
const SLOP = 1e-7;
/** Each step corrects this much more than the overlap, so that a crowd separates in finite time. */
const OVERCORRECTION = 1e-3;
/** The largest correction in a step, in radii. Below 1, so that it can't carry a centre across a wall. */
const MAX_CORRECTION = 0.5;

const CORRECTION_X = 0;
const CORRECTION_Y = 1;
/**
 * 1 if the correction comes from walls. Those override discs, or a crowd could push a disc through a wall.
 */
const FROM_WALLS = 2;
const STRIDE = 3;

/** Gradually separates bodies that were placed overlapping. It changes positions only, never velocities. */
export class Depenetration {
  #corrections: Float64Array = new Float64Array(0);
  #hasCorrections = false;
  readonly #discs: DiscTable;
  readonly #toi: TimeOfImpact;

  constructor(discs: DiscTable, toi: TimeOfImpact) {
    this.#discs = discs;
    this.#toi = toi;
  }

  /** Adds a correction for the pair that is selected in the `TimeOfImpact`, if it overlaps. */
  addOverlap(disc: number, other: number): void {
    const toi = this.#toi;
    if (toi.separation > -SLOP * toi.radiusSum) return;
    const corrections = (this.#corrections = growFloats(this.#corrections, STRIDE * this.#discs.count));
    this.#hasCorrections = true;
    const a = STRIDE * disc;
    if (other < 0 && !corrections[a + FROM_WALLS]) {
      corrections[a + CORRECTION_X] = corrections[a + CORRECTION_Y] = 0;
      corrections[a + FROM_WALLS] = 1;
    }
    const depth = OVERCORRECTION * toi.radiusSum - toi.separation;
    const { mass, kind } = this.#discs.columns;
    const share = other < 0 || kind[other] !== DYNAMIC ? 1 : mass[other] / (mass[disc] + mass[other]);
    if (other < 0 || !corrections[a + FROM_WALLS]) {
      corrections[a + CORRECTION_X] += toi.nx * depth * share;
      corrections[a + CORRECTION_Y] += toi.ny * depth * share;
    }
    if (other >= 0 && !corrections[STRIDE * other + FROM_WALLS]) {
      corrections[STRIDE * other + CORRECTION_X] -= toi.nx * depth * (1 - share);
      corrections[STRIDE * other + CORRECTION_Y] -= toi.ny * depth * (1 - share);
    }
  }

  /** Moves the discs by the accumulated corrections, and clears them. */
  apply(): void {
    if (!this.#hasCorrections) return;
    const { count, columns } = this.#discs;
    const { x, y, radius } = columns;
    const corrections = this.#corrections;
    for (let i = 0; i < count; i++) {
      const dx = corrections[STRIDE * i + CORRECTION_X];
      const dy = corrections[STRIDE * i + CORRECTION_Y];
      const scale = Math.min(1, (MAX_CORRECTION * radius[i]) / Math.sqrt(dx * dx + dy * dy));
      x[i] += dx * scale;
      y[i] += dy * scale;
    }
    corrections.fill(0);
    this.#hasCorrections = false;
  }
}
