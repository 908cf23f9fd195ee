import { finite, notNegative } from "./checks.ts";
import { ContactSolver } from "./contact/solver.ts";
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
import { castRay, discsNear, type RayHit, wallsNear } from "./queries.ts";
import type { Point } from "./shapes.ts";
import { Sorter } from "./sorting.ts";
import { type Handle, Table } from "./table.ts";
import { WALL_FIELDS, type WallArrays, type WallOptions, type WallTable, wallRow } from "./walls.ts";

/**
 * `exact` resolves collisions one at a time, at their true instants: for pucks, billiards and gases.
 * `contact` solves resting contacts together, with friction and spin: for piles and pouring.
 */
export type Solver = "exact" | "contact";

/** What `new World` and `configure` take. */
export interface WorldOptions {
  /** `exact` at first. */
  solver?: Solver;
  /** Units a second squared. None at first. */
  gravity?: Point;
}

/** A world's whole state. Its first number is the version of its layout. */
export type Snapshot = Float64Array;

const SOLVERS: readonly Solver[] = ["exact", "contact"];
const SNAPSHOT_VERSION = 1;
const HEADER = 6;
/** A world of at least this many discs sorts them by place, once in so many steps. */
const SORT_FROM = 512;
const SORT_EVERY = 48;

/** Discs and walls on an unbounded plane, in any unit of length. */
export class World {
  readonly #discs: DiscTable = new Table(DISC_FIELDS);
  readonly #walls: WallTable = new Table(WALL_FIELDS);
  readonly #log = new CollisionLog(this.#discs, this.#walls);
  readonly #solvers = {
    exact: new ExactSolver(this.#discs, this.#walls, this.#log),
    contact: new ContactSolver(this.#discs, this.#walls, this.#log),
  };
  readonly #sorter = new Sorter();
  #solver: Solver = "exact";
  #gravity: Point = { x: 0, y: 0 };
  #nextHandle = 1;
  #stepsToSort = 0;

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
    this.#gravity = { x: finite("gravity.x", gravity.x), y: finite("gravity.y", gravity.y) };
    if (solver !== this.#solver) this.#solvers.contact.pairs.clear();
    this.#solver = solver;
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

  /** Whether a handle names one of this world's discs. */
  has(handle: Handle): boolean {
    return this.#discs.rowOf(handle) >= 0;
  }

  /** Reads a disc. */
  disc(handle: Handle): Disc {
    return readDisc(this.#discs, this.#rowOf(handle));
  }

  /** Changes a disc at once. A new place is a jump, which hits nothing on the way. */
  setDisc(handle: Handle, changes: DiscChanges): void {
    changeDisc(this.#discs, this.#rowOf(handle), changes);
  }

  /** Adds to a disc's velocity. It is cheap enough for a force on every disc in every step. */
  nudge(handle: Handle, vx: number, vy: number): void {
    const row = this.#rowOf(handle);
    const { columns } = this.#discs;
    finite("vy", vy);
    columns.vx[row] += finite("vx", vx);
    columns.vy[row] += vy;
  }

  /** Says where a kinematic disc is to be after the next step. In `exact` it stops short of a pinned disc. */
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
    if (seconds === 0 || this.#discs.count === 0) return;
    if (this.#discs.count >= SORT_FROM && this.#stepsToSort-- === 0) {
      this.#sorter.sort(this.#discs);
      this.#stepsToSort = SORT_EVERY;
    }
    this.#solvers[this.#solver].step(seconds, this.#gravity);
  }

  /** The last step's collisions and sensor touches, in order. */
  collisions(): Collision[] {
    return this.#log.read();
  }

  /** The discs that cover a point, or come within `reach` of it, nearest first. */
  discsAt(point: Point, reach = 0): Handle[] {
    return discsNear(this.#discs, point, reach);
  }

  /** The walls that come within `reach` of a point, nearest first. */
  wallsAt(point: Point, reach: number): Handle[] {
    return wallsNear(this.#walls, point, reach);
  }

  /** The first disc or wall, sensors included, on the way between two points. A disc round `from` is passed. */
  castRay(from: Point, to: Point): RayHit | undefined {
    return castRay(this.#discs, this.#walls, from, to);
  }

  /** Saves the world. Restored, it goes on bit for bit as it would have. */
  snapshot(): Snapshot {
    const { pairs } = this.#solvers.contact;
    const { x, y } = this.#gravity;
    const data = new Float64Array(
      HEADER + this.#discs.packedLength + this.#walls.packedLength + pairs.packedLength,
    );
    data.set([SNAPSHOT_VERSION, SOLVERS.indexOf(this.#solver), x, y, this.#nextHandle, this.#stepsToSort]);
    pairs.write(data, this.#walls.write(data, this.#discs.write(data, HEADER)));
    return data;
  }

  /** Goes back to a snapshot of this world or another, handles and all. */
  restore(snapshot: Snapshot): void {
    const { pairs } = this.#solvers.contact;
    const [version, solver, x, y, nextHandle, stepsToSort] = snapshot;
    if (version !== SNAPSHOT_VERSION) {
      throw new RangeError(`snapshot must be of version ${SNAPSHOT_VERSION}, but is of ${version}`);
    }
    if (
      pairs.endIn(snapshot, this.#walls.endIn(snapshot, this.#discs.endIn(snapshot, HEADER))) !==
      snapshot.length
    ) {
      throw new RangeError("snapshot is not as long as its contents say");
    }
    this.configure({ solver: SOLVERS[solver], gravity: { x, y } });
    this.#nextHandle = nextHandle | 0;
    this.#stepsToSort = stepsToSort | 0;
    pairs.read(snapshot, this.#walls.read(snapshot, this.#discs.read(snapshot, HEADER)));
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
