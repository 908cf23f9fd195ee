import { type DiscTable, DYNAMIC } from "../discs.ts";
import { growFloats, growInts } from "../grow-array.ts";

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
  zeroGravity = true;
  /** Seconds into the step. See "Fields that start at 0.5" in docs/physics.md. */
  now = 0.5;
  stepSeconds = 0.5;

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
 * Every disc's path through one step, computed in place in the disc table's columns. A bounce changes vx and
 * rewrites x, the position at time 0, to match. So no disc has to be moved until the step ends.
 */
export class Trajectories {
  readonly parabolas = new Parabolas(0);
  /** 1 for a disc that nothing can push: it is kinematic, or frozen for the rest of the step. */
  immovable: Uint8Array = new Uint8Array(0);
  immovableRows: Int32Array = new Int32Array(0);
  immovableCount = 0;
  gravityX = 0.5;
  gravityY = 0.5;

  readonly #discs: DiscTable;
  /** For each of `immovableRows`: its x, y, vx and vy after the step. */
  #finalStates: Float64Array = new Float64Array(0);
  /** The rows that have drag or aren't dynamic. Cached until the disc table's revision changes. */
  #dragOrKinematicRows: Int32Array = new Int32Array(0);
  #dragOrKinematicCount = 0;
  #revision = -1;

  constructor(discs: DiscTable) {
    this.#discs = discs;
  }

  /** Starts every disc's path from its current position, and applies drag. */
  load(): void {
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, toX, toY, drag, kind } = columns;
    const { parabolas } = this;
    parabolas.x = x;
    parabolas.y = y;
    parabolas.vx = vx;
    parabolas.vy = vy;
    parabolas.radius = columns.radius;
    this.#loadGravity();
    parabolas.now = 0;
    columns.lastX.set(x);
    columns.lastY.set(y);
    this.immovable = this.immovable.length < count ? new Uint8Array(x.length) : this.immovable.fill(0);
    this.immovableCount = 0;

    const { stepSeconds } = parabolas;
    if (this.#revision !== this.#discs.revision) this.#listDragOrKinematic();
    for (let k = 0; k < this.#dragOrKinematicCount; k++) {
      const i = this.#dragOrKinematicRows[k];
      if (kind[i] === DYNAMIC) {
        // exp(-decay) to second order, in a form that can never reverse the velocity.
        const decay = drag[i] * stepSeconds;
        const damping = 1 / (1 + decay * (1 + decay / 2));
        vx[i] *= damping;
        vy[i] *= damping;
      } else {
        vx[i] = (toX[i] - x[i]) / stepSeconds;
        vy[i] = (toY[i] - y[i]) / stepSeconds;
        const offset = this.#makeImmovable(i);
        this.#finalStates[offset] = toX[i];
        this.#finalStates[offset + 1] = toY[i];
      }
    }
  }

  /** Moves every disc to the end of its path. */
  store(): void {
    const { count, columns } = this.#discs;
    const { x, y, vx, vy, ax, ay, zeroGravity, stepSeconds } = this.parabolas;
    if (zeroGravity) {
      for (let i = 0; i < count; i++) {
        x[i] += vx[i] * stepSeconds;
        y[i] += vy[i] * stepSeconds;
      }
    } else {
      for (let i = 0; i < count; i++) {
        x[i] += (vx[i] + (ax[i] * stepSeconds) / 2) * stepSeconds;
        y[i] += (vy[i] + (ay[i] * stepSeconds) / 2) * stepSeconds;
        vx[i] += ax[i] * stepSeconds;
        vy[i] += ay[i] * stepSeconds;
      }
    }

    const { kind, toX, toY, lastX, lastY } = columns;
    const finalStates = this.#finalStates;
    for (let k = 0; k < this.immovableCount; k++) {
      const i = this.immovableRows[k];
      x[i] = toX[i] = finalStates[4 * k];
      y[i] = toY[i] = finalStates[4 * k + 1];
      vx[i] = kind[i] === DYNAMIC ? finalStates[4 * k + 2] : (x[i] - lastX[i]) / stepSeconds;
      vy[i] = kind[i] === DYNAMIC ? finalStates[4 * k + 3] : (y[i] - lastY[i]) / stepSeconds;
    }
  }

  /** Holds a disc still for the rest of the step. It gets its velocity back for the next one. */
  freeze(i: number): void {
    const { x, y, vx, vy, ax, ay, now } = this.parabolas;
    x[i] += (vx[i] + (ax[i] * now) / 2) * now;
    y[i] += (vy[i] + (ay[i] * now) / 2) * now;
    vx[i] += ax[i] * now;
    vy[i] += ay[i] * now;
    this.#makeImmovable(i);
    vx[i] = vy[i] = 0;
  }

  #loadGravity(): void {
    const { gravityX, gravityY, parabolas } = this;
    const ax = (parabolas.ax = growFloats(parabolas.ax, this.#discs.count));
    const ay = (parabolas.ay = growFloats(parabolas.ay, this.#discs.count));
    const zeroGravity = gravityX === 0 && gravityY === 0;
    if (zeroGravity && parabolas.zeroGravity) return;
    parabolas.zeroGravity = zeroGravity;
    for (let i = 0; i < ax.length; i++) {
      ax[i] = gravityX;
      ay[i] = gravityY;
    }
  }

  #listDragOrKinematic(): void {
    const { count, columns, revision } = this.#discs;
    const { drag, kind } = columns;
    this.#dragOrKinematicRows = growInts(this.#dragOrKinematicRows, count);
    this.#dragOrKinematicCount = 0;
    this.#revision = revision;
    for (let i = 0; i < count; i++) {
      if (drag[i] !== 0 || kind[i] !== DYNAMIC) this.#dragOrKinematicRows[this.#dragOrKinematicCount++] = i;
    }
  }

  /** Makes a disc immovable, and saves its current state as its final one. Returns that state's offset. */
  #makeImmovable(i: number): number {
    const { x, y, vx, vy, ax, ay } = this.parabolas;
    const k = this.immovableCount++;
    this.immovableRows = growInts(this.immovableRows, k + 1);
    this.immovableRows[k] = i;
    const finalStates = (this.#finalStates = growFloats(this.#finalStates, 4 * k + 4));
    finalStates[4 * k] = x[i];
    finalStates[4 * k + 1] = y[i];
    finalStates[4 * k + 2] = vx[i];
    finalStates[4 * k + 3] = vy[i];
    ax[i] = ay[i] = 0;
    this.immovable[i] = 1;
    return 4 * k;
  }
}
