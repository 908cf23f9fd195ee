import { type DiscTable, KINEMATIC } from "../discs.ts";
import type { CollisionLog } from "../events.ts";
import type { Point } from "../shapes.ts";
import type { WallTable } from "../walls.ts";
import { Approach } from "./approach.ts";
import { Lookout } from "./lookout.ts";
import {
  AX,
  AY,
  BOUNCES,
  HALTED,
  LEANS,
  LIGHTNESS,
  Paths,
  STRETCHES,
  STRIDE,
  STRIKES,
  VX,
  VY,
  X,
  Y,
} from "./paths.ts";

// Hard discs can meet infinitely often in a finite time. These limits, each per step, bound the work.
/** A kinematic disc that has to strike the same disc more often than this has it pinned, and stops. */
const MAX_STRIKES = 2;
/** Beyond this many bounces a disc's next ones are elastic, since only inelastic clusters collapse. */
const ELASTIC_AFTER = 12;
/** Bounces that any disc may have. Further ones come out of the shared reserve, and then it is halted. */
const FREE_BOUNCES = 32;
const RESERVE_BOUNCES = 16_384;
/** A disc that leans on things more often than this is wedged, and gravity lets go of it. */
const MAX_LEANS = 2;

/** Resolves collisions one at a time, in order, each at its true instant. */
export class ExactSolver {
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #log: CollisionLog;
  readonly #paths = new Paths();
  readonly #approach: Approach;
  readonly #lookout: Lookout;
  #reserve = 0;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#walls = walls;
    this.#log = log;
    this.#approach = new Approach(this.#paths, walls);
    this.#lookout = new Lookout(discs, walls, this.#paths, this.#approach);
  }

  step(seconds: number, gravity: Point): void {
    const paths = this.#paths;
    const lookout = this.#lookout;
    const { queue } = lookout;
    paths.end = seconds;
    paths.gravityX = gravity.x;
    paths.gravityY = gravity.y;
    paths.load(this.#discs);
    this.#reserve = RESERVE_BOUNCES;
    lookout.survey();

    while (queue.size > 0) {
      queue.pop();
      const { disc, item } = queue;
      if (queue.stamp !== lookout.stampOf(disc, item)) continue;
      paths.now = queue.time;
      if (item === disc) {
        paths.tally[STRIDE * disc + STRETCHES]++;
        lookout.renew(disc);
        continue;
      }
      this.#approach.begin(disc, item);
      if (lookout.isSensor(item)) this.#report(disc, item);
      else this.#collide(disc, item);
    }

    paths.store(this.#discs);
    lookout.parting.apply(this.#discs);
  }

  #collide(disc: number, item: number): void {
    const paths = this.#paths;
    const { data, tally } = paths;
    const a = STRIDE * disc;
    const b = STRIDE * item;
    const itemYields = item >= 0 && data[b + LIGHTNESS] > 0;
    const discYields = data[a + LIGHTNESS] > 0;

    if (item >= 0 && this.#pins(item, disc)) {
      paths.halt(this.#discs, item);
      this.#lookout.renew(item);
      return;
    }
    // The pair counts as its less busy disc, so that a giant among thousands bounces truly off them all.
    const bounces = Math.min(
      discYields ? tally[a + BOUNCES]++ : 0x3fffffff,
      itemYields ? tally[b + BOUNCES]++ : 0x3fffffff,
    );
    if (bounces >= FREE_BOUNCES && this.#reserve-- <= 0) {
      if (discYields) paths.halt(this.#discs, disc);
      if (itemYields) paths.halt(this.#discs, item);
    } else {
      if (this.#approach.closing) this.#report(disc, item);
      this.#bounce(disc, item, bounces);
    }
    if (discYields) this.#setOff(disc);
    if (itemYields) this.#setOff(item);
  }

  /** Whether `item` is a kinematic disc that drives into a disc with nowhere to go. */
  #pins(item: number, disc: number): boolean {
    const { data, tally } = this.#paths;
    const { nx, ny } = this.#approach;
    if (this.#discs.columns.kind[item] !== KINEMATIC) return false;
    if (data[STRIDE * item + VX] * nx + data[STRIDE * item + VY] * ny <= 0) return false;
    return tally[STRIDE * disc + HALTED] === 1 || tally[STRIDE * disc + STRIKES]++ >= MAX_STRIKES;
  }

  /** Exchanges the velocities' parts along the normal by mass. The parts along the tangent are kept. */
  #bounce(disc: number, item: number, bounces: number): void {
    const { data, tally, now, end } = this.#paths;
    const { nx, ny, speed, pull, pressing } = this.#approach;
    const { restitution: bounciness, kind } = this.#discs.columns;
    const a = STRIDE * disc;
    const b = STRIDE * item;

    const itemBounciness = item < 0 ? this.#walls.columns.restitution[~item] : bounciness[item];
    let restitution = bounces >= ELASTIC_AFTER ? 1 : Math.min(bounciness[disc], itemBounciness);
    // A pinned disc would otherwise rattle ever faster in the closing gap.
    if (item >= 0 && kind[item] === KINEMATIC && tally[b + HALTED] === 1) restitution = 0;
    // A hop that gravity would end within the step is no hop: the disc rests.
    const rests = pressing && -speed * restitution < (-pull * end) / 2;
    if (rests) restitution = 0;

    const own = data[a + LIGHTNESS];
    const other = item < 0 ? 0 : data[b + LIGHTNESS];
    const impulse = speed < 0 || rests ? (-(1 + restitution) * speed) / (own + other) : 0;
    const px = impulse * nx;
    const py = impulse * ny;
    data[a + VX] += own * px;
    data[a + VY] += own * py;
    data[a + X] -= own * px * now;
    data[a + Y] -= own * py * now;
    if (item >= 0) {
      data[b + VX] -= other * px;
      data[b + VY] -= other * py;
      data[b + X] += other * px * now;
      data[b + Y] += other * py * now;
    }
    if (rests) this.#lean(disc, item);
  }

  /** Takes from whichever of the two falls onto the other the part of its fall that the other bears. */
  #lean(disc: number, item: number): void {
    const { data, tally, now } = this.#paths;
    const { nx, ny, pull } = this.#approach;
    const ownPull = data[STRIDE * disc + AX] * nx + data[STRIDE * disc + AY] * ny;
    const discFalls = ownPull <= pull / 2;
    const a = STRIDE * (discFalls ? disc : item);
    const borne = discFalls ? -pull : pull;
    const wedged = tally[a + LEANS]++ >= MAX_LEANS;
    const dax = wedged ? -data[a + AX] : borne * nx;
    const day = wedged ? -data[a + AY] : borne * ny;
    data[a + AX] += dax;
    data[a + AY] += day;
    data[a + VX] -= dax * now;
    data[a + VY] -= day * now;
    data[a + X] += (dax * now * now) / 2;
    data[a + Y] += (day * now * now) / 2;
  }

  #setOff(disc: number): void {
    this.#paths.tally[STRIDE * disc + STRETCHES] = 0;
    this.#lookout.renew(disc);
  }

  #report(disc: number, item: number): void {
    const { data, now } = this.#paths;
    const { nx, ny, speed } = this.#approach;
    const { next } = this.#log;
    const a = STRIDE * disc;
    next.time = now;
    next.x = data[a + X] + (data[a + VX] + (data[a + AX] * now) / 2) * now;
    next.y = data[a + Y] + (data[a + VY] + (data[a + AY] * now) / 2) * now;
    next.nx = nx;
    next.ny = ny;
    next.speed = -speed;
    this.#log.add(disc, item);
  }
}
