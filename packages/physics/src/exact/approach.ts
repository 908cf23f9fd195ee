import type { WallTable } from "../walls.ts";
import { AX, AY, type Paths, RADIUS, STRIDE, VX, VY, X, Y } from "./paths.ts";

// Tolerances, as shares of the distance at which the two touch. Their order matters, not their values.
/** Sinking in by less than this in a step is rounding error, not an approach. */
const CREEP = 1e-11;
/** A gap below this is contact. */
const TOUCH = 1e-10;
/** A wall's ends are set back by this, so that a disc sliding over a joint never catches on one. */
const END_SETBACK = 1e-8;
/** A sensor reaches out by this, so that a touch at the very end of a step is reported once, in that step. */
const SENSOR_REACH = 1e-7;
/** Only a graze needs more than a few. */
const MAX_ADVANCES = 48;

/**
 * The motion of one disc as seen from an item: another disc, or a wall. Results are left in fields, since
 * returning fractions would allocate.
 */
export class Approach {
  /** Seconds from now to the instant that the fields below describe. */
  wait = 0.5;
  /** The unit normal, from the item toward the disc. */
  nx = 0.5;
  ny = 0.5;
  /** Negative where they overlap. */
  gap = 0.5;
  /** Velocity and acceleration along the normal: negative when closing. */
  speed = 0.5;
  pull = 0.5;
  /** The distance from the disc's centre at which they touch. */
  reach = 0.5;

  #x = 0.5;
  #y = 0.5;
  #vx = 0.5;
  #vy = 0.5;
  #ax = 0.5;
  #ay = 0.5;
  /** From the wall's first end to its second. Zero for a disc. */
  #spanX = 0.5;
  #spanY = 0.5;
  readonly #paths: Paths;
  readonly #walls: WallTable;

  constructor(paths: Paths, walls: WallTable) {
    this.#paths = paths;
    this.#walls = walls;
  }

  /** Whether the two are coming together by more than rounding error. */
  get closing(): boolean {
    return this.speed * this.#paths.end < -CREEP * this.reach;
  }

  /** Whether gravity draws the two together. */
  get pressing(): boolean {
    const { end } = this.#paths;
    return this.pull * end * end < -CREEP * this.reach;
  }

  /** Takes up a pair, and describes it as it is now. */
  begin(disc: number, item: number): void {
    const { data, now } = this.#paths;
    const a = STRIDE * disc;
    let x = data[a + X];
    let y = data[a + Y];
    let vx = data[a + VX];
    let vy = data[a + VY];
    let ax = data[a + AX];
    let ay = data[a + AY];
    if (item >= 0) {
      const b = STRIDE * item;
      x -= data[b + X];
      y -= data[b + Y];
      vx -= data[b + VX];
      vy -= data[b + VY];
      ax -= data[b + AX];
      ay -= data[b + AY];
      this.#spanX = this.#spanY = 0;
      this.reach = data[a + RADIUS] + data[b + RADIUS];
    } else {
      const { x1, y1, x2, y2 } = this.#walls.columns;
      x -= x1[~item];
      y -= y1[~item];
      this.#spanX = x2[~item] - x1[~item];
      this.#spanY = y2[~item] - y1[~item];
      this.reach = data[a + RADIUS];
    }
    this.#x = x + (vx + (ax * now) / 2) * now;
    this.#y = y + (vy + (ay * now) / 2) * now;
    this.#vx = vx + ax * now;
    this.#vy = vy + ay * now;
    this.#ax = ax;
    this.#ay = ay;
    this.wait = 0;
    this.#measure();
  }

  /** Whether the two collide before the step ends. If so, `wait` says when. */
  findImpact(): boolean {
    const straight = this.#ax === 0 && this.#ay === 0 && this.#spanX === 0 && this.#spanY === 0;
    if (straight && this.gap > 0) return this.#solveStraight();
    for (let k = 0; k < MAX_ADVANCES; k++) {
      if (this.gap <= TOUCH * this.reach) {
        if (this.closing) return true;
        if (!this.pressing) return false;
        if (this.speed * this.#paths.end <= CREEP * this.reach) return true;
        this.gap = Math.max(this.gap, 0);
      }
      if (!this.#advance()) return false;
    }
    return true;
  }

  /** Whether the disc comes to touch a sensor, from outside, before the step ends. If so, `wait` says when. */
  findEntry(): boolean {
    this.reach *= 1 + SENSOR_REACH;
    this.#measure();
    for (let k = 0; k < MAX_ADVANCES; k++) {
      if (this.gap <= TOUCH * this.reach) return k > 0;
      if (!this.#advance()) return false;
    }
    return false;
  }

  /** Two discs that fall alike close in a straight line, and the instant is the root of a quadratic. */
  #solveStraight(): boolean {
    const along = this.#x * this.#vx + this.#y * this.#vy;
    const apart = this.gap * (this.gap + 2 * this.reach);
    const discriminant = along * along - (this.#vx * this.#vx + this.#vy * this.#vy) * apart;
    if (!this.closing || discriminant <= 0) return false;
    this.wait = apart / (Math.sqrt(discriminant) - along);
    return this.#paths.now + this.wait <= this.#paths.end;
  }

  /**
   * Goes on to when the disc reaches the item's tangent at the nearest point. The item is convex, so this
   * never overshoots: it is exact for the face of a wall, and converges like Newton's method on a curve.
   */
  #advance(): boolean {
    const { gap, speed, pull } = this;
    const discriminant = speed * speed - 2 * pull * gap;
    if (discriminant < 0 || (speed >= 0 && pull >= 0)) return false;
    const root = Math.sqrt(discriminant);
    this.wait += speed < 0 ? (2 * gap) / (root - speed) : (speed + root) / -pull;
    if (!(this.#paths.now + this.wait <= this.#paths.end)) return false;
    this.#measure();
    return true;
  }

  #measure(): void {
    const t = this.wait;
    const spanX = this.#spanX;
    const spanY = this.#spanY;
    let dx = this.#x + (this.#vx + (this.#ax * t) / 2) * t;
    let dy = this.#y + (this.#vy + (this.#ay * t) / 2) * t;
    let reach = this.reach;
    const spanSquared = spanX * spanX + spanY * spanY;
    const along = dx * spanX + dy * spanY;
    if (along > 0 && along < spanSquared) {
      // Across the face, from the cross product: subtracting the part along it would tilt the normal.
      const across = (dy * spanX - dx * spanY) / spanSquared;
      dx = -spanY * across;
      dy = spanX * across;
    } else if (spanSquared > 0) {
      reach *= 1 - END_SETBACK;
      if (along > 0) {
        dx -= spanX;
        dy -= spanY;
      }
    }
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance > 0) {
      this.nx = dx / distance;
      this.ny = dy / distance;
    } else {
      // Dead centre has no normal of its own. A slant keeps a heap of discs from parting along one line.
      const length = Math.sqrt(spanSquared);
      this.nx = length > 0 ? -spanY / length : 0.6;
      this.ny = length > 0 ? spanX / length : 0.8;
    }
    this.gap = distance - reach;
    this.speed = (this.#vx + this.#ax * t) * this.nx + (this.#vy + this.#ay * t) * this.ny;
    this.pull = this.#ax * this.nx + this.#ay * this.ny;
  }
}
