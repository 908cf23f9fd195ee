import { type DiscTable, DYNAMIC } from "../discs.ts";
import { grownFloats, grownInts } from "../grow.ts";

/** Parabolas by row: `t` seconds into the step a disc is at x + vx t + ax t² / 2. */
export class Parabolas {
  x: Float64Array;
  y: Float64Array;
  vx: Float64Array;
  vy: Float64Array;
  ax: Float64Array;
  ay: Float64Array;
  radius: Float64Array;
  /** Whether `ax` and `ay` are all 0, and needn't be read. */
  weightless = true;
  /** Seconds into the step. */
  now = 0.5;
  /** The step's length. */
  end = 0.5;

  constructor(rows: number) {
    this.x = new Float64Array(rows);
    this.y = new Float64Array(rows);
    this.vx = new Float64Array(rows);
    this.vy = new Float64Array(rows);
    this.ax = new Float64Array(rows);
    this.ay = new Float64Array(rows);
    this.radius = new Float64Array(rows);
    this.now = 0;
  }
}

/**
 * Every disc's motion through one step, worked out in the discs' own columns. A bounce rewrites x along with
 * vx, so no disc has to be moved until the step ends.
 */
export class Paths {
  readonly parabolas = new Parabolas(0);
  /** 1 for a disc that nothing can push: it is kinematic, or has been halted. */
  fixed: Uint8Array = new Uint8Array(0);
  fixedRows: Int32Array = new Int32Array(0);
  fixedCount = 0;
  gravityX = 0.5;
  gravityY = 0.5;

  readonly #discs: DiscTable;
  /** Beside each of `fixedRows`: its place and velocity after the step. */
  #outcomes: Float64Array = new Float64Array(0);
  /** The rows that have drag or aren't dynamic, as of a revision of the discs. */
  #special: Int32Array = new Int32Array(0);
  #specialCount = 0;
  #revision = -1;

  constructor(discs: DiscTable) {
    this.#discs = discs;
  }

  /** Sets every disc off from where it is. */
  load(): void {
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, toX, toY, drag, kind } = columns;
    const paths = this.parabolas;
    paths.x = x;
    paths.y = y;
    paths.vx = vx;
    paths.vy = vy;
    paths.radius = columns.radius;
    this.#loadGravity();
    paths.now = 0;
    columns.lastX.set(x);
    columns.lastY.set(y);
    this.fixed = this.fixed.length < count ? new Uint8Array(x.length) : this.fixed.fill(0);
    this.fixedCount = 0;

    const { end } = paths;
    if (this.#revision !== this.#discs.revision) this.#listSpecial();
    for (let k = 0; k < this.#specialCount; k++) {
      const i = this.#special[k];
      if (kind[i] === DYNAMIC) {
        // exp(-decay) to second order, in a form that never turns a disc round.
        const decay = drag[i] * end;
        const kept = 1 / (1 + decay * (1 + decay / 2));
        vx[i] *= kept;
        vy[i] *= kept;
      } else {
        vx[i] = (toX[i] - x[i]) / end;
        vy[i] = (toY[i] - y[i]) / end;
        const at = this.#fix(i);
        this.#outcomes[at] = toX[i];
        this.#outcomes[at + 1] = toY[i];
      }
    }
  }

  /** Leaves every disc at the end of its path. */
  store(): void {
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, ax, ay, weightless, end } = this.parabolas;
    if (weightless) {
      for (let i = 0; i < count; i++) {
        x[i] += vx[i] * end;
        y[i] += vy[i] * end;
      }
    } else {
      for (let i = 0; i < count; i++) {
        x[i] += (vx[i] + (ax[i] * end) / 2) * end;
        y[i] += (vy[i] + (ay[i] * end) / 2) * end;
        vx[i] += ax[i] * end;
        vy[i] += ay[i] * end;
      }
    }

    const { kind, toX, toY, lastX, lastY } = columns;
    const outcomes = this.#outcomes;
    for (let k = 0; k < this.fixedCount; k++) {
      const i = this.fixedRows[k];
      x[i] = toX[i] = outcomes[4 * k];
      y[i] = toY[i] = outcomes[4 * k + 1];
      vx[i] = kind[i] === DYNAMIC ? outcomes[4 * k + 2] : (x[i] - lastX[i]) / end;
      vy[i] = kind[i] === DYNAMIC ? outcomes[4 * k + 3] : (y[i] - lastY[i]) / end;
    }
  }

  /** Holds a disc where it is for the rest of the step. It takes up its velocity again in the next. */
  halt(i: number): void {
    const { x, y, vx, vy, ax, ay, now } = this.parabolas;
    x[i] += (vx[i] + (ax[i] * now) / 2) * now;
    y[i] += (vy[i] + (ay[i] * now) / 2) * now;
    vx[i] += ax[i] * now;
    vy[i] += ay[i] * now;
    this.#fix(i);
    vx[i] = vy[i] = 0;
  }

  #loadGravity(): void {
    const { gravityX, gravityY, parabolas } = this;
    const ax = (parabolas.ax = grownFloats(parabolas.ax, this.#discs.count));
    const ay = (parabolas.ay = grownFloats(parabolas.ay, this.#discs.count));
    const weightless = gravityX === 0 && gravityY === 0;
    if (weightless && parabolas.weightless) return;
    parabolas.weightless = weightless;
    for (let i = 0; i < ax.length; i++) {
      ax[i] = gravityX;
      ay[i] = gravityY;
    }
  }

  #listSpecial(): void {
    const { count, columns, revision } = this.#discs;
    const { drag, kind } = columns;
    this.#special = grownInts(this.#special, count);
    this.#specialCount = 0;
    this.#revision = revision;
    for (let i = 0; i < count; i++) {
      if (drag[i] !== 0 || kind[i] !== DYNAMIC) this.#special[this.#specialCount++] = i;
    }
  }

  /** Takes a disc out of the reach of forces, with its present state as its outcome. Returns where that is. */
  #fix(i: number): number {
    const { x, y, vx, vy, ax, ay } = this.parabolas;
    const k = this.fixedCount++;
    this.fixedRows = grownInts(this.fixedRows, k + 1);
    this.fixedRows[k] = i;
    const outcomes = (this.#outcomes = grownFloats(this.#outcomes, 4 * k + 4));
    outcomes[4 * k] = x[i];
    outcomes[4 * k + 1] = y[i];
    outcomes[4 * k + 2] = vx[i];
    outcomes[4 * k + 3] = vy[i];
    ax[i] = ay[i] = 0;
    this.fixed[i] = 1;
    return 4 * k;
  }
}
