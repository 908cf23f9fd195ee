import { grownFloats } from "./grow.ts";
import type { Handle } from "./table.ts";

/** One meeting within a step. */
export interface Collision {
  /** A disc that is not kinematic. */
  disc: Handle;
  /** The disc, wall or sensor that it met. */
  other: Handle;
  /** Seconds into the step. */
  time: number;
  /** The point of contact. */
  x: number;
  y: number;
  /** The unit normal there, toward `disc`. */
  nx: number;
  ny: number;
  /** How fast the two were closing along the normal. */
  speed: number;
}

const STRIDE = 8;

/** The last step's collisions, kept as numbers until somebody asks. */
export class CollisionLog {
  #data: Float64Array = new Float64Array(8 * STRIDE);
  #count = 0;

  clear(): void {
    this.#count = 0;
  }

  add(collision: Readonly<Collision>): void {
    const at = STRIDE * this.#count++;
    const data = (this.#data = grownFloats(this.#data, at + STRIDE));
    data[at] = collision.disc;
    data[at + 1] = collision.other;
    data[at + 2] = collision.time;
    data[at + 3] = collision.x;
    data[at + 4] = collision.y;
    data[at + 5] = collision.nx;
    data[at + 6] = collision.ny;
    data[at + 7] = collision.speed;
  }

  read(): Collision[] {
    return Array.from({ length: this.#count }, (_, k) => {
      const [disc, other, time, x, y, nx, ny, speed] = this.#data.subarray(STRIDE * k, STRIDE * (k + 1));
      return { disc, other, time, x, y, nx, ny, speed };
    });
  }
}
