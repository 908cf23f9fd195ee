import { BodyTable, type Handle } from "./body-table.ts";
import { type Collision, CollisionLog } from "./collision-log.ts";
import { ContactSolver } from "./contact/solver.ts";
import {
  changeDisc,
  createDiscRow,
  DISC_FIELDS,
  type Disc,
  type DiscArrays,
  type DiscChanges,
  type DiscOptions,
  type DiscTable,
  DYNAMIC,
  readDisc,
} from "./discs.ts";
import { ExactSolver } from "./exact/solver.ts";
import { castRay, findDiscsNear, findWallsNear, type RayHit } from "./queries.ts";
import type { Point } from "./shapes.ts";
import { SpatialSorter } from "./spatial-sorter.ts";
import { requireFinite, requireNonNegative } from "./validation.ts";
import { createWallRow, WALL_FIELDS, type WallArrays, type WallOptions, type WallTable } from "./walls.ts";

/**
 * `exact` resolves collisions one at a time, each at its time of impact: for pucks, billiards and gases.
 * `contact` solves resting contacts together, with friction and spin: for piles and pouring.
 */
export type Solver = "exact" | "contact";

/** What `new World` and `configure` take. */
export interface WorldOptions {
  /** Defaults to `exact`. */
  solver?: Solver;
  /** Units per second squared. Defaults to none. */
  gravity?: Point;
}

/** A world's whole state. Its first number is the version of its layout. */
export type Snapshot = Float64Array;

const SOLVERS: readonly Solver[] = ["exact", "contact"];
const SNAPSHOT_VERSION = 1;
const HEADER_LENGTH = 6;
/** A world with at least this many discs regularly sorts its rows by position, for cache locality. */
const MIN_DISCS_TO_SORT = 512;
const STEPS_BETWEEN_SORTS = 48;

/** Discs and walls on an unbounded plane, in any unit of length. */
export class World {
  readonly #discs: DiscTable = new BodyTable(DISC_FIELDS);
  readonly #walls: WallTable = new BodyTable(WALL_FIELDS);
  readonly #log = new CollisionLog(this.#discs, this.#walls);
  readonly #solvers = {
    exact: new ExactSolver(this.#discs, this.#walls, this.#log),
    contact: new ContactSolver(this.#discs, this.#walls, this.#log),
  };
  readonly #sorter = new SpatialSorter();
  #solver: Solver = "exact";
  #gravity: Point = { x: 0, y: 0 };
  #nextHandle = 1;
  #stepsUntilSort = 0;

  constructor(options: WorldOptions = {}) {
    this.configure(options);
  }

  /** The discs as typed arrays, for a renderer to read without copying. Any step may reorder the rows. */
  get discs(): DiscArrays {
    const { handle, x, y, lastX, lastY, vx, vy, spin, angle, radius, mass } = this.#discs.columns;
    return { count: this.#discs.count, handle, x, y, lastX, lastY, vx, vy, spin, angle, radius, mass };
  }

  /** The walls as typed arrays. */
  get walls(): WallArrays {
    const { handle, x1, y1, x2, y2 } = this.#walls.columns;
    return { count: this.#walls.count, handle, x1, y1, x2, y2 };
  }

  /** How many collisions the last step had, without the cost of reading them. */
  get collisionCount(): number {
    return this.#log.count;
  }

  /** Changes the solver, gravity or both, between any two steps. */
  configure({ solver = this.#solver, gravity = this.#gravity }: WorldOptions): void {
    if (!SOLVERS.includes(solver))
      throw new RangeError(`solver must be "exact" or "contact", but is ${solver}`);
    this.#gravity = { x: requireFinite("gravity.x", gravity.x), y: requireFinite("gravity.y", gravity.y) };
    if (solver !== this.#solver) this.#solvers.contact.neighbours.clear();
    this.#solver = solver;
  }

  /** Adds a disc. If it overlaps something, the next steps gradually separate them. */
  addDisc(options: DiscOptions): Handle {
    this.#discs.add(this.#nextHandle, createDiscRow(options));
    return this.#nextHandle++;
  }

  /** Adds a wall. */
  addWall(options: WallOptions): Handle {
    this.#walls.add(this.#nextHandle, createWallRow(options));
    return this.#nextHandle++;
  }

  /** Removes a disc or a wall. All other handles stay valid. */
  remove(handle: Handle): void {
    const wall = this.#walls.rowOf(handle);
    if (wall >= 0) this.#walls.remove(wall);
    else this.#discs.remove(this.#rowOf(handle));
  }

  /** Whether a handle belongs to one of this world's discs. */
  has(handle: Handle): boolean {
    return this.#discs.rowOf(handle) >= 0;
  }

  /** Reads a disc. */
  disc(handle: Handle): Disc {
    return readDisc(this.#discs, this.#rowOf(handle));
  }

  /** Changes a disc immediately. A new position teleports it, with no collisions on the way. */
  setDisc(handle: Handle, changes: DiscChanges): void {
    changeDisc(this.#discs, this.#rowOf(handle), changes);
  }

  /** Adds to a disc's velocity. It is cheap enough for a force on every disc in every step. */
  nudge(handle: Handle, vx: number, vy: number): void {
    const row = this.#rowOf(handle);
    const { columns } = this.#discs;
    requireFinite("vy", vy);
    columns.vx[row] += requireFinite("vx", vx);
    columns.vy[row] += vy;
  }

  /**
   * Sets a kinematic disc's position after the next step. In `exact` it stops short of a disc that it pins.
   */
  moveTo(handle: Handle, x: number, y: number): void {
    const row = this.#rowOf(handle);
    const { kind, toX, toY } = this.#discs.columns;
    if (kind[row] === DYNAMIC) throw new TypeError(`moveTo needs a kinematic disc, and ${handle} is not one`);
    [toX[row], toY[row]] = [requireFinite("x", x), requireFinite("y", y)];
  }

  /** Advances the simulation. */
  step(seconds: number): void {
    requireNonNegative("seconds", seconds);
    this.#log.clear();
    if (seconds === 0 || this.#discs.count === 0) return;
    if (this.#discs.count >= MIN_DISCS_TO_SORT && this.#stepsUntilSort-- === 0) {
      this.#sorter.sort(this.#discs);
      this.#stepsUntilSort = STEPS_BETWEEN_SORTS;
    }
    this.#solvers[this.#solver].step(seconds, this.#gravity);
  }

  /** The last step's collisions and sensor touches, in order. */
  collisions(): Collision[] {
    return this.#log.read();
  }

  /** The discs that cover a point, or come within `reach` of it, nearest first. */
  discsAt(point: Point, reach = 0): Handle[] {
    return findDiscsNear(this.#discs, point, reach);
  }

  /** The walls that come within `reach` of a point, nearest first. */
  wallsAt(point: Point, reach: number): Handle[] {
    return findWallsNear(this.#walls, point, reach);
  }

  /** The first disc or wall between two points, sensors included. Discs that contain `from` are ignored. */
  castRay(from: Point, to: Point): RayHit | undefined {
    return castRay(this.#discs, this.#walls, from, to);
  }

  /** Saves the world. A restored world continues bit for bit as the original would. */
  snapshot(): Snapshot {
    const { neighbours } = this.#solvers.contact;
    const { x, y } = this.#gravity;
    const data = new Float64Array(
      HEADER_LENGTH + this.#discs.packedLength + this.#walls.packedLength + neighbours.packedLength,
    );
    data.set([SNAPSHOT_VERSION, SOLVERS.indexOf(this.#solver), x, y, this.#nextHandle, this.#stepsUntilSort]);
    neighbours.write(data, this.#walls.write(data, this.#discs.write(data, HEADER_LENGTH)));
    return data;
  }

  /** Restores a snapshot of this world or another, including its handles. */
  restore(snapshot: Snapshot): void {
    const { neighbours } = this.#solvers.contact;
    const [version, solver, x, y, nextHandle, stepsUntilSort] = snapshot;
    if (version !== SNAPSHOT_VERSION) {
      throw new RangeError(`snapshot must be of version ${SNAPSHOT_VERSION}, but is of ${version}`);
    }
    if (
      neighbours.packedEndOf(
        snapshot,
        this.#walls.packedEndOf(snapshot, this.#discs.packedEndOf(snapshot, HEADER_LENGTH)),
      ) !== snapshot.length
    ) {
      throw new RangeError("snapshot is not as long as its contents say");
    }
    this.configure({ solver: SOLVERS[solver], gravity: { x, y } });
    this.#nextHandle = nextHandle | 0;
    this.#stepsUntilSort = stepsUntilSort | 0;
    neighbours.read(snapshot, this.#walls.read(snapshot, this.#discs.read(snapshot, HEADER_LENGTH)));
    this.#log.clear();
  }

  /** An independent copy, in which the same handles are valid. */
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
