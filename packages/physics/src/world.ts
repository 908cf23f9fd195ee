import { finite, notNegative } from "./checks.ts";
import {
  changeDisc,
  DISC_FIELDS,
  type Disc,
  type DiscArrays,
  type DiscChanges,
  type DiscOptions,
  type DiscTable,
  DYNAMIC,
  discRow,
  readDisc,
} from "./discs.ts";
import { type Collision, CollisionLog } from "./events.ts";
import { ExactSolver } from "./exact/solver.ts";
import type { Point } from "./shapes.ts";
import { type Handle, Table } from "./table.ts";
import { WALL_FIELDS, type WallOptions, type WallTable, wallRow } from "./walls.ts";

/** What `new World` takes. */
export interface WorldOptions {
  /** `exact` resolves collisions one at a time, at their true instants. */
  solver?: "exact";
  /** Units a second squared. None unless given. */
  gravity?: Point;
}

/** A world's whole state. Its first number is the version of its layout. */
export type Snapshot = Float64Array;

const SNAPSHOT_VERSION = 1;
const HEADER = 4;

/** Discs and walls on an unbounded plane, in any unit of length. */
export class World {
  readonly #discs: DiscTable = new Table(DISC_FIELDS);
  readonly #walls: WallTable = new Table(WALL_FIELDS);
  readonly #log = new CollisionLog();
  readonly #solver = new ExactSolver(this.#discs, this.#walls, this.#log);
  #gravity: Point;
  #nextHandle = 1;

  constructor({ solver = "exact", gravity = { x: 0, y: 0 } }: WorldOptions = {}) {
    if (solver !== "exact") throw new RangeError(`solver must be "exact", but is ${String(solver)}`);
    this.#gravity = { x: finite("gravity.x", gravity.x), y: finite("gravity.y", gravity.y) };
  }

  /** The discs as typed arrays, for a renderer to read without copying. */
  get discs(): DiscArrays {
    const { handle, x, y, lastX, lastY, vx, vy, radius, mass } = this.#discs.columns;
    return { count: this.#discs.count, handle, x, y, lastX, lastY, vx, vy, radius, mass };
  }

  /** Adds a disc. If it overlaps something, the next steps ease them apart. */
  addDisc(options: DiscOptions): Handle {
    this.#discs.add(this.#nextHandle, discRow(options));
    return this.#nextHandle++;
  }

  /** Adds a wall. */
  addWall(options: WallOptions): Handle {
    this.#walls.add(this.#nextHandle, wallRow(options));
    return this.#nextHandle++;
  }

  /** Takes a disc or a wall out. Every other handle stays good. */
  remove(handle: Handle): void {
    const wall = this.#walls.rowOf(handle);
    if (wall >= 0) this.#walls.remove(wall);
    else this.#discs.remove(this.#rowOf(handle));
  }

  /** Reads a disc. */
  disc(handle: Handle): Disc {
    return readDisc(this.#discs, this.#rowOf(handle));
  }

  /** Changes a disc at once. A new place is a jump, which hits nothing on the way. */
  setDisc(handle: Handle, changes: DiscChanges): void {
    changeDisc(this.#discs, this.#rowOf(handle), changes);
  }

  /** Says where a kinematic disc is to be after the next step. It stops short if it pins a disc. */
  moveTo(handle: Handle, x: number, y: number): void {
    const row = this.#rowOf(handle);
    const { kind, toX, toY } = this.#discs.columns;
    if (kind[row] === DYNAMIC) throw new TypeError(`moveTo needs a kinematic disc, and ${handle} is not one`);
    [toX[row], toY[row]] = [finite("x", x), finite("y", y)];
  }

  /** Moves the world on. */
  step(seconds: number): void {
    notNegative("seconds", seconds);
    this.#log.clear();
    if (seconds > 0 && this.#discs.count > 0) this.#solver.step(seconds, this.#gravity);
  }

  /** The last step's collisions and sensor touches, in order. */
  collisions(): Collision[] {
    return this.#log.read();
  }

  /** Saves the world. Restored, it goes on bit for bit as it would have. */
  snapshot(): Snapshot {
    const data = new Float64Array(HEADER + this.#discs.packedLength + this.#walls.packedLength);
    data.set([SNAPSHOT_VERSION, this.#nextHandle, this.#gravity.x, this.#gravity.y]);
    this.#walls.write(data, this.#discs.write(data, HEADER));
    return data;
  }

  /** Goes back to a snapshot of this world or another, handles and all. */
  restore(snapshot: Snapshot): void {
    const [version, nextHandle, x, y] = snapshot;
    if (version !== SNAPSHOT_VERSION) {
      throw new RangeError(`snapshot must be of version ${SNAPSHOT_VERSION}, but is of ${version}`);
    }
    if (this.#walls.endIn(snapshot, this.#discs.endIn(snapshot, HEADER)) !== snapshot.length) {
      throw new RangeError("snapshot is not as long as its contents say");
    }
    this.#nextHandle = nextHandle;
    this.#gravity = { x, y };
    this.#walls.read(snapshot, this.#discs.read(snapshot, HEADER));
    this.#log.clear();
  }

  /** An independent copy, in which the same handles hold. */
  clone(): World {
    const copy = new World();
    copy.restore(this.snapshot());
    return copy;
  }

  /** The snapshot as plain numbers, so that states that hold a world can be compared as JSON. */
  toJSON(): number[] {
    return [...this.snapshot()];
  }

  #rowOf(handle: Handle): number {
    const row = this.#discs.rowOf(handle);
    if (row < 0) throw new RangeError(`handle ${handle} names no disc in this world`);
    return row;
  }
}
