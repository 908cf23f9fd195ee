import { type DiscTable, KINEMATIC } from "../discs.ts";
import type { CollisionLog } from "../events.ts";
import type { Point } from "../shapes.ts";
import type { WallTable } from "../walls.ts";
import { Approach } from "./approach.ts";
import { Lookout } from "./lookout.ts";
import { Paths } from "./paths.ts";
import { BACKING, BOUNCES, INSTANT, LEANS, STRIKES, Tally, WIDTH } from "./tally.ts";

// Hard discs can meet infinitely often in a finite time. These limits, each per step, bound the work.
/** A kinematic disc that strikes a cornered disc more often than this has it pinned, and stops. */
const MAX_STRIKES = 2;
/** Beyond this many bounces a disc's next ones are elastic, since only inelastic clusters collapse. */
const ELASTIC_AFTER = 12;
/** Bounces that any disc may have. Further ones must take time and come out of a reserve, or it is halted. */
const FREE_BOUNCES = 32;
const RESERVE_BOUNCES = 16_384;
/** A disc that leans on things more often than this is wedged, and gravity lets go of it. */
const MAX_LEANS = 2;

/** A disc's backing is 0, a kinematic disc's row + 1, or this: a wall, a halted disc, or two kinematic ones. */
const CORNERED = -1;

/** A world of this many discs has outgrown the processor's nearer caches. */
const PREFETCH_FROM = 20_000;

function joinBackings(a: number, b: number): number {
  return a === 0 || a === b ? b : b === 0 ? a : CORNERED;
}

/** Resolves collisions one at a time, in order, each at its true instant. */
export class ExactSolver {
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #log: CollisionLog;
  readonly #paths: Paths;
  readonly #approach: Approach;
  readonly #lookout: Lookout;
  readonly #tally = new Tally();
  /** Keeps the compiler from dropping the reads of `#prefetch`. */
  readonly #sink = new Float64Array(1);
  #reserve = 0;
  #instant = 0;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#walls = walls;
    this.#log = log;
    this.#paths = new Paths(discs);
    this.#approach = new Approach(this.#paths.parabolas, walls);
    this.#lookout = new Lookout(discs, walls, this.#paths, this.#approach, this.#tally);
  }

  step(seconds: number, gravity: Point): void {
    const paths = this.#paths;
    paths.parabolas.end = seconds;
    paths.gravityX = gravity.x;
    paths.gravityY = gravity.y;
    paths.load();
    this.#tally.clear(this.#discs.count);
    this.#reserve = RESERVE_BOUNCES;
    this.#instant = 0;
    this.#lookout.survey();
    while (this.#lookout.queue.size > 0) this.#meetNext();
    paths.store();
    this.#lookout.parting.apply();
  }

  #meetNext(): void {
    const lookout = this.#lookout;
    const { queue } = lookout;
    queue.pop();
    const { disc, item } = queue;
    if (this.#discs.count >= PREFETCH_FROM) this.#prefetch(disc, item < 0 ? disc : item);
    if (queue.stamp !== lookout.stampOf(disc, item)) return;
    if (queue.time > this.#paths.parabolas.now) this.#instant++;
    this.#paths.parabolas.now = queue.time;
    if (item === disc) {
      lookout.extend(disc);
      return;
    }
    this.#approach.begin(disc, item);
    if (lookout.isSensor(item)) this.#report(disc, item);
    else this.#collide(disc, item);
  }

  /** Reads all that a collision will, in one go, so that the waits for memory overlap. */
  #prefetch(a: number, b: number): void {
    const { x, y, vx, vy, radius, mass, restitution, handle } = this.#discs.columns;
    const motion = x[a] + x[b] + y[a] + y[b] + vx[a] + vx[b] + vy[a] + vy[b];
    const build = radius[a] + radius[b] + mass[a] + mass[b] + restitution[a] + restitution[b];
    const rest = handle[a] + handle[b] + this.#tally.data[WIDTH * a] + this.#tally.data[WIDTH * b];
    this.#sink[0] =
      motion + build + rest + this.#lookout.roster.prefetch(a) + this.#lookout.roster.prefetch(b);
  }

  #collide(disc: number, item: number): void {
    const paths = this.#paths;
    const tally = this.#tally.data;
    const discYields = paths.fixed[disc] === 0;
    const itemYields = item >= 0 && paths.fixed[item] === 0;
    const backing = joinBackings(this.#backing(disc), item < 0 ? CORNERED : this.#backing(item));
    if (discYields) tally[WIDTH * disc + BACKING] = backing;
    if (itemYields) tally[WIDTH * item + BACKING] = backing;

    if (!itemYields && item >= 0 && this.#pins(item, disc)) {
      paths.halt(item);
      tally[WIDTH * item + BACKING] = CORNERED;
      this.#lookout.renew(item);
      return;
    }
    // The pair counts as its less busy disc, so that a giant among thousands bounces truly off them all.
    const bounces = Math.min(
      discYields ? tally[WIDTH * disc + BOUNCES]++ : 0x3fffffff,
      itemYields ? tally[WIDTH * item + BOUNCES]++ : 0x3fffffff,
    );
    const jammed = tally[WIDTH * disc + INSTANT] === this.#instant;
    tally[WIDTH * disc + INSTANT] = this.#instant;
    if (bounces >= FREE_BOUNCES && (jammed || this.#reserve-- <= 0)) {
      if (discYields) this.#halt(disc);
      if (itemYields) this.#halt(item);
    } else {
      if (this.#approach.closing) this.#report(disc, item);
      this.#bounce(disc, item, bounces);
    }
    if (discYields) this.#lookout.renew(disc, itemYields ? item : disc);
    if (itemYields) this.#lookout.renew(item);
  }

  #halt(disc: number): void {
    this.#paths.halt(disc);
    this.#tally.data[WIDTH * disc + BACKING] = CORNERED;
  }

  #backing(disc: number): number {
    const backing = this.#tally.data[WIDTH * disc + BACKING];
    return backing === 0 && this.#paths.fixed[disc] === 1 ? disc + 1 : backing;
  }

  /** Whether `item` is a kinematic disc that drives into a disc with nowhere to go. */
  #pins(item: number, disc: number): boolean {
    const { vx, vy } = this.#paths.parabolas;
    const { nx, ny } = this.#approach;
    if (vx[item] * nx + vy[item] * ny <= 0) return false;
    if (this.#paths.fixed[disc] === 1) return true;
    const strikes = ++this.#tally.data[WIDTH * disc + STRIKES];
    return strikes > MAX_STRIKES && this.#backing(disc) === CORNERED;
  }

  /** Exchanges the velocities' parts along the normal by mass. The parts along the tangent are kept. */
  #bounce(disc: number, item: number, bounces: number): void {
    const { parabolas, fixed } = this.#paths;
    const { x, y, vx, vy, now, end } = parabolas;
    const { nx, ny, speed, pull, pressing } = this.#approach;
    const { restitution: bounciness, mass, kind } = this.#discs.columns;
    const itemYields = item >= 0 && fixed[item] === 0;

    const itemBounciness = item < 0 ? this.#walls.columns.restitution[~item] : bounciness[item];
    let restitution = bounces >= ELASTIC_AFTER ? 1 : Math.min(bounciness[disc], itemBounciness);
    // A pinned disc would otherwise rattle ever faster in the closing gap.
    if (!itemYields && item >= 0 && kind[item] === KINEMATIC && this.#backing(item) === CORNERED) {
      restitution = 0;
    }
    // A hop that gravity would end within the step is no hop: the disc rests.
    const rests = pressing && -speed * restitution < (-pull * end) / 2;
    if (rests) restitution = 0;

    const change = speed < 0 || rests ? -(1 + restitution) * speed : 0;
    const share = !itemYields ? 1 : fixed[disc] === 1 ? 0 : mass[item] / (mass[disc] + mass[item]);
    const own = change * share;
    vx[disc] += own * nx;
    vy[disc] += own * ny;
    x[disc] -= own * nx * now;
    y[disc] -= own * ny * now;
    if (itemYields) {
      const other = fixed[disc] === 1 ? change : (own * mass[disc]) / mass[item];
      vx[item] -= other * nx;
      vy[item] -= other * ny;
      x[item] += other * nx * now;
      y[item] += other * ny * now;
    }
    if (rests) this.#lean(disc, item);
  }

  /** Takes from whichever of the two falls onto the other the part of its fall that the other bears. */
  #lean(disc: number, item: number): void {
    const { x, y, vx, vy, ax, ay, now } = this.#paths.parabolas;
    const { nx, ny, pull } = this.#approach;
    const discFalls = ax[disc] * nx + ay[disc] * ny <= pull / 2;
    const i = discFalls ? disc : item;
    const borne = discFalls ? -pull : pull;
    const wedged = this.#tally.data[WIDTH * i + LEANS]++ >= MAX_LEANS;
    const dax = wedged ? -ax[i] : borne * nx;
    const day = wedged ? -ay[i] : borne * ny;
    ax[i] += dax;
    ay[i] += day;
    vx[i] -= dax * now;
    vy[i] -= day * now;
    x[i] += (dax * now * now) / 2;
    y[i] += (day * now * now) / 2;
  }

  #report(disc: number, item: number): void {
    const { x, y, vx, vy, ax, ay, weightless, now } = this.#paths.parabolas;
    const { nx, ny, speed } = this.#approach;
    const { next } = this.#log;
    next.time = now;
    next.x = x[disc] + (vx[disc] + (weightless ? 0 : (ax[disc] * now) / 2)) * now;
    next.y = y[disc] + (vy[disc] + (weightless ? 0 : (ay[disc] * now) / 2)) * now;
    next.nx = nx;
    next.ny = ny;
    next.speed = -speed;
    this.#log.add(disc, item);
  }
}
