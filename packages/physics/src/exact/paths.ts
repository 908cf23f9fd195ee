import { type DiscTable, DYNAMIC } from "../discs.ts";
import { grownFloats, grownInts } from "../grow.ts";

// A disc's path is a parabola: `t` seconds into the step it is at X + VX t + AX t² / 2. A bounce rewrites
// X along with VX, so no disc has to be moved until the step ends.
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const AX = 4;
export const AY = 5;
export const RADIUS = 6;
/** 1 / mass, or 0 for a disc that nothing can push. */
export const LIGHTNESS = 7;
export const STRIDE = 8;

// What has happened to a disc in this step. Its tally is as wide as its path, so one offset finds both.
/** Rises with every new path. A meeting that was foreseen for an older one is void. */
export const STAMP = 0;
export const BOUNCES = 1;
/** How often a kinematic disc has struck it. */
export const STRIKES = 2;
/** How often it has come to lean on something. */
export const LEANS = 3;
/** How many stretches of its path it has run since it last bounced. */
export const STRETCHES = 4;
/** 1 once it has been stopped for the rest of the step. */
export const HALTED = 5;
/** The last search that met it. */
export const SEEN = 6;

/** Every disc's motion through one step. */
export class Paths {
  data: Float64Array = new Float64Array(0);
  tally: Int32Array = new Int32Array(0);
  /** Seconds into the step. */
  now = 0.5;
  /** The step's length. */
  end = 0.5;
  gravityX = 0.5;
  gravityY = 0.5;

  /** Sets every disc off from where it is. */
  load({ count, columns }: DiscTable): void {
    const data = (this.data = grownFloats(this.data, STRIDE * count));
    this.tally = grownInts(this.tally, STRIDE * count).fill(0, 0, STRIDE * count);
    this.now = 0;
    const { x, y, toX, toY, vx, vy, radius, mass, drag, kind } = columns;
    const { end, gravityX, gravityY } = this;
    for (let i = 0, a = 0; i < count; i++, a += STRIDE) {
      data[a + X] = x[i];
      data[a + Y] = y[i];
      data[a + RADIUS] = radius[i];
      if (kind[i] === DYNAMIC) {
        // exp(-decay) to second order, in a form that never turns a disc round.
        const decay = drag[i] * end;
        const kept = 1 / (1 + decay * (1 + decay / 2));
        data[a + VX] = vx[i] * kept;
        data[a + VY] = vy[i] * kept;
        data[a + AX] = gravityX;
        data[a + AY] = gravityY;
        data[a + LIGHTNESS] = 1 / mass[i];
      } else {
        data[a + VX] = (toX[i] - x[i]) / end;
        data[a + VY] = (toY[i] - y[i]) / end;
        data[a + AX] = data[a + AY] = data[a + LIGHTNESS] = 0;
      }
    }
  }

  /** Leaves every disc at the end of its path. */
  store({ count, columns }: DiscTable): void {
    const { x, y, lastX, lastY, toX, toY, vx, vy, kind } = columns;
    const { data, tally, end } = this;
    for (let i = 0, a = 0; i < count; i++, a += STRIDE) {
      lastX[i] = x[i];
      lastY[i] = y[i];
      if (kind[i] === DYNAMIC) {
        x[i] = data[a + X] + (data[a + VX] + (data[a + AX] * end) / 2) * end;
        y[i] = data[a + Y] + (data[a + VY] + (data[a + AY] * end) / 2) * end;
        if (tally[a + HALTED]) continue;
        vx[i] = data[a + VX] + data[a + AX] * end;
        vy[i] = data[a + VY] + data[a + AY] * end;
      } else {
        x[i] = toX[i] = tally[a + HALTED] ? data[a + X] : toX[i];
        y[i] = toY[i] = tally[a + HALTED] ? data[a + Y] : toY[i];
        vx[i] = (x[i] - lastX[i]) / end;
        vy[i] = (y[i] - lastY[i]) / end;
      }
    }
  }

  /** Fixes a disc where it is for the rest of the step. It takes up its velocity again in the next. */
  halt({ columns }: DiscTable, i: number): void {
    const { data, now } = this;
    const a = STRIDE * i;
    columns.vx[i] = data[a + VX] + data[a + AX] * now;
    columns.vy[i] = data[a + VY] + data[a + AY] * now;
    data[a + X] += (data[a + VX] + (data[a + AX] * now) / 2) * now;
    data[a + Y] += (data[a + VY] + (data[a + AY] * now) / 2) * now;
    data[a + VX] = data[a + VY] = data[a + AX] = data[a + AY] = data[a + LIGHTNESS] = 0;
    this.tally[a + HALTED] = 1;
  }
}
