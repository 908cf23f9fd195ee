import type { DiscTable } from "./discs.ts";
import { grownFloats } from "./grow.ts";
import type { Handle } from "./table.ts";
import type { WallTable } from "./walls.ts";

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
  /** What `add` records, with `x` and `y` at the disc's centre. Passing fractions would allocate. */
  readonly next: Omit<Collision, "disc" | "other"> = {
    time: 0.5,
    x: 0.5,
    y: 0.5,
    nx: 0.5,
    ny: 0.5,
    speed: 0.5,
  };
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  #data: Float64Array = new Float64Array(8 * STRIDE);
  #count = 0;

  constructor(discs: DiscTable, walls: WallTable) {
    this.#discs = discs;
    this.#walls = walls;
  }

  clear(): void {
    this.#count = 0;
  }

  /** `disc` is a row, and `item` a row or, for a wall, `~row`. */
  add(disc: number, item: number): void {
    const { next } = this;
    const { handle, radius } = this.#discs.columns;
    const at = STRIDE * this.#count++;
    const data = (this.#data = grownFloats(this.#data, at + STRIDE));
    data[at] = handle[disc];
    data[at + 1] = item < 0 ? this.#walls.columns.handle[~item] : handle[item];
    data[at + 2] = next.time;
    data[at + 3] = next.x - next.nx * radius[disc];
    data[at + 4] = next.y - next.ny * radius[disc];
    data[at + 5] = next.nx;
    data[at + 6] = next.ny;
    data[at + 7] = next.speed;
  }

  get count(): number {
    return this.#count;
  }

  read(): Collision[] {
    return Array.from({ length: this.#count }, (_, k) => {
      const [disc, other, time, x, y, nx, ny, speed] = this.#data.subarray(STRIDE * k, STRIDE * (k + 1));
      return { disc, other, time, x, y, nx, ny, speed };
    }).sort((a, b) => a.time - b.time);
  }
}
