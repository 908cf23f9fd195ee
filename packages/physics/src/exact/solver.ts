import type { CollisionLog } from "../collision-log.ts";
import { type DiscTable, KINEMATIC } from "../discs.ts";
import type { Point } from "../shapes.ts";
import type { WallTable } from "../walls.ts";
import { CollisionPredictor } from "./collision-predictor.ts";
import {
  BLOCKER,
  BOUNCES,
  DiscCounters,
  KINEMATIC_HITS,
  LAST_BOUNCE_INSTANT,
  RESTING_CONTACTS,
  STRIDE,
} from "./disc-counters.ts";
import { FreeFlight } from "./free-flight.ts";
import { TimeOfImpact } from "./time-of-impact.ts";
import { Trajectories } from "./trajectories.ts";

// Hard discs can collide infinitely often in a finite time. These limits, each per step, bound the work.
/** A kinematic disc that hits a trapped disc more often than this has pinned it, and stops. */
const MAX_KINEMATIC_HITS = 2;
/** After this many bounces a disc's next ones are elastic, which ends an inelastic collapse. */
const MAX_INELASTIC_BOUNCES = 12;
/**
 * Every disc may bounce this often. Each further bounce must advance time, and uses up one of the
 * SHARED_BOUNCES. Otherwise the disc is frozen for the rest of the step.
 */
const BOUNCES_PER_DISC = 32;
const SHARED_BOUNCES = 16_384;
/** A disc that comes to rest on something more often than this is wedged, and gravity stops acting on it. */
const MAX_RESTING_CONTACTS = 2;

/**
 * A disc's blocker is the immovable body that it has hit in this step, directly or through other discs: 0 for
 * none, a kinematic disc's row + 1, or TRAPPED for a wall, a frozen disc or two kinematic discs.
 */
const TRAPPED = -1;

/** A world with this many discs no longer fits the processor's faster caches. */
const MIN_DISCS_TO_PREFETCH = 20_000;

function mergeBlockers(a: number, b: number): number {
  return a === 0 || a === b ? b : b === 0 ? a : TRAPPED;
}

/** An event-driven solver: resolves collisions one at a time, in order, each at its time of impact. */
export class ExactSolver {
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #log: CollisionLog;
  readonly #trajectories: Trajectories;
  readonly #toi: TimeOfImpact;
  readonly #predictor: CollisionPredictor;
  readonly #freeFlight: FreeFlight;
  readonly #counters = new DiscCounters();
  /** Keeps the compiler from dropping the reads of `#prefetch`. */
  readonly #prefetchSink = new Float64Array(1);
  #sharedBouncesLeft = 0;
  /** Counts the distinct event times in this step, to detect bounces that take no time. */
  #instant = 0;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#walls = walls;
    this.#log = log;
    this.#trajectories = new Trajectories(discs);
    this.#toi = new TimeOfImpact(this.#trajectories.parabolas, walls);
    this.#predictor = new CollisionPredictor(discs, walls, this.#trajectories, this.#toi, this.#counters);
    this.#freeFlight = new FreeFlight(walls, this.#trajectories);
  }

  step(seconds: number, gravity: Point): void {
    const trajectories = this.#trajectories;
    trajectories.parabolas.stepSeconds = seconds;
    trajectories.gravityX = gravity.x;
    trajectories.gravityY = gravity.y;
    trajectories.load();
    if (this.#freeFlight.isCertain(this.#discs.count)) {
      trajectories.store();
      return;
    }
    this.#counters.clear(this.#discs.count);
    this.#sharedBouncesLeft = SHARED_BOUNCES;
    this.#instant = 0;
    this.#predictor.predictAll();
    while (this.#predictor.queue.size > 0) this.#processNextEvent();
    trajectories.store();
    this.#predictor.depenetration.apply();
  }

  #processNextEvent(): void {
    const predictor = this.#predictor;
    const { queue } = predictor;
    queue.pop();
    const { disc, other } = queue;
    if (this.#discs.count >= MIN_DISCS_TO_PREFETCH) this.#prefetch(disc, other < 0 ? disc : other);
    if (queue.version !== predictor.versionOf(disc, other)) return;
    if (queue.time > this.#trajectories.parabolas.now) this.#instant++;
    this.#trajectories.parabolas.now = queue.time;
    if (other === disc) {
      predictor.predictNextSegment(disc);
      return;
    }
    this.#toi.setPair(disc, other);
    if (predictor.isSensor(other)) this.#logCollision(disc, other);
    else this.#collide(disc, other);
  }

  /** Reads everything that a collision will need at once, so that the cache misses overlap. */
  #prefetch(a: number, b: number): void {
    const { x, y, vx, vy, radius, mass, restitution, handle } = this.#discs.columns;
    const motion = x[a] + x[b] + y[a] + y[b] + vx[a] + vx[b] + vy[a] + vy[b];
    const properties = radius[a] + radius[b] + mass[a] + mass[b] + restitution[a] + restitution[b];
    const rest = handle[a] + handle[b] + this.#counters.data[STRIDE * a] + this.#counters.data[STRIDE * b];
    this.#prefetchSink[0] =
      motion +
      properties +
      rest +
      this.#predictor.cellList.prefetch(a) +
      this.#predictor.cellList.prefetch(b);
  }

  #collide(disc: number, other: number): void {
    const trajectories = this.#trajectories;
    const counters = this.#counters.data;
    const discMovable = trajectories.immovable[disc] === 0;
    const otherMovable = other >= 0 && trajectories.immovable[other] === 0;
    const blocker = mergeBlockers(this.#blockerOf(disc), other < 0 ? TRAPPED : this.#blockerOf(other));
    if (discMovable) counters[STRIDE * disc + BLOCKER] = blocker;
    if (otherMovable) counters[STRIDE * other + BLOCKER] = blocker;

    if (!otherMovable && other >= 0 && this.#checkPinned(other, disc)) {
      trajectories.freeze(other);
      counters[STRIDE * other + BLOCKER] = TRAPPED;
      this.#predictor.repredict(other);
      return;
    }
    // Use the pair's lower count, so that a large disc among thousands still bounces correctly off each.
    const bounces = Math.min(
      discMovable ? counters[STRIDE * disc + BOUNCES]++ : 0x3fffffff,
      otherMovable ? counters[STRIDE * other + BOUNCES]++ : 0x3fffffff,
    );
    const isJammed = counters[STRIDE * disc + LAST_BOUNCE_INSTANT] === this.#instant;
    counters[STRIDE * disc + LAST_BOUNCE_INSTANT] = this.#instant;
    if (bounces >= BOUNCES_PER_DISC && (isJammed || this.#sharedBouncesLeft-- <= 0)) {
      if (discMovable) this.#freeze(disc);
      if (otherMovable) this.#freeze(other);
    } else {
      if (this.#toi.isClosing) this.#logCollision(disc, other);
      this.#bounce(disc, other, bounces);
    }
    if (discMovable) this.#predictor.repredict(disc, otherMovable ? other : disc);
    if (otherMovable) this.#predictor.repredict(other);
  }

  #freeze(disc: number): void {
    this.#trajectories.freeze(disc);
    this.#counters.data[STRIDE * disc + BLOCKER] = TRAPPED;
  }

  #blockerOf(disc: number): number {
    const blocker = this.#counters.data[STRIDE * disc + BLOCKER];
    return blocker === 0 && this.#trajectories.immovable[disc] === 1 ? disc + 1 : blocker;
  }

  /** Counts a hit by the immovable disc `other`. Returns whether it drives into a disc that can't escape. */
  #checkPinned(other: number, disc: number): boolean {
    const { vx, vy } = this.#trajectories.parabolas;
    const { nx, ny } = this.#toi;
    if (vx[other] * nx + vy[other] * ny <= 0) return false;
    if (this.#trajectories.immovable[disc] === 1) return true;
    const hits = ++this.#counters.data[STRIDE * disc + KINEMATIC_HITS];
    return hits > MAX_KINEMATIC_HITS && this.#blockerOf(disc) === TRAPPED;
  }

  /** Applies the collision impulse along the normal. Tangential velocities don't change. */
  #bounce(disc: number, other: number, bounces: number): void {
    const { parabolas, immovable } = this.#trajectories;
    const { x, y, vx, vy, now, stepSeconds } = parabolas;
    const { nx, ny, normalSpeed, normalAcceleration, isPressedTogether } = this.#toi;
    const { restitution: restitutions, mass, kind } = this.#discs.columns;
    const otherMovable = other >= 0 && immovable[other] === 0;

    const otherRestitution = other < 0 ? this.#walls.columns.restitution[~other] : restitutions[other];
    let restitution = bounces >= MAX_INELASTIC_BOUNCES ? 1 : Math.min(restitutions[disc], otherRestitution);
    // A pinned disc would otherwise rattle ever faster in the closing gap.
    if (!otherMovable && other >= 0 && kind[other] === KINEMATIC && this.#blockerOf(other) === TRAPPED) {
      restitution = 0;
    }
    // If gravity would end the rebound within one step, treat the contact as resting.
    const isResting =
      isPressedTogether && -normalSpeed * restitution < (-normalAcceleration * stepSeconds) / 2;
    if (isResting) restitution = 0;

    const relativeDv = normalSpeed < 0 || isResting ? -(1 + restitution) * normalSpeed : 0;
    const share = !otherMovable ? 1 : immovable[disc] === 1 ? 0 : mass[other] / (mass[disc] + mass[other]);
    const discDv = relativeDv * share;
    vx[disc] += discDv * nx;
    vy[disc] += discDv * ny;
    x[disc] -= discDv * nx * now;
    y[disc] -= discDv * ny * now;
    if (otherMovable) {
      const otherDv = immovable[disc] === 1 ? relativeDv : (discDv * mass[disc]) / mass[other];
      vx[other] -= otherDv * nx;
      vy[other] -= otherDv * ny;
      x[other] += otherDv * nx * now;
      y[other] += otherDv * ny * now;
    }
    if (isResting) this.#applySupport(disc, other);
  }

  /**
   * Applies a resting contact's normal force: cancels the pair's relative acceleration along the normal, on
   * whichever disc is falling onto the other body.
   */
  #applySupport(disc: number, other: number): void {
    const { x, y, vx, vy, ax, ay, now } = this.#trajectories.parabolas;
    const { nx, ny, normalAcceleration } = this.#toi;
    const discFalls = ax[disc] * nx + ay[disc] * ny <= normalAcceleration / 2;
    const i = discFalls ? disc : other;
    const support = discFalls ? -normalAcceleration : normalAcceleration;
    const isWedged = this.#counters.data[STRIDE * i + RESTING_CONTACTS]++ >= MAX_RESTING_CONTACTS;
    const dax = isWedged ? -ax[i] : support * nx;
    const day = isWedged ? -ay[i] : support * ny;
    ax[i] += dax;
    ay[i] += day;
    vx[i] -= dax * now;
    vy[i] -= day * now;
    x[i] += (dax * now * now) / 2;
    y[i] += (day * now * now) / 2;
  }

  #logCollision(disc: number, other: number): void {
    const { x, y, vx, vy, ax, ay, zeroGravity, now } = this.#trajectories.parabolas;
    const { nx, ny, normalSpeed } = this.#toi;
    const { next } = this.#log;
    next.time = now;
    next.x = x[disc] + (vx[disc] + (zeroGravity ? 0 : (ax[disc] * now) / 2)) * now;
    next.y = y[disc] + (vy[disc] + (zeroGravity ? 0 : (ay[disc] * now) / 2)) * now;
    next.nx = nx;
    next.ny = ny;
    next.speed = -normalSpeed;
    this.#log.add(disc, other);
  }
}
