import type { WallTable } from "../walls.ts";
import type { Parabolas } from "./paths.ts";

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
  readonly #paths: Parabolas;
  readonly #walls: WallTable;

  constructor(paths: Parabolas, walls: WallTable) {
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

  /**
   * Two discs that are apart and fall alike close in a straight line, and the instant is the root of a
   * quadratic. True for such a pair, with `wait` negative if they don't collide before the step ends.
   */
  solveStraight(disc: number, other: number): boolean {
    const { x, y, vx, vy, ax, ay, weightless, radius, now, end } = this.#paths;
    const wx = vx[disc] - vx[other];
    const wy = vy[disc] - vy[other];
    const dx = x[disc] - x[other] + wx * now;
    const dy = y[disc] - y[other] + wy * now;
    const reach = radius[disc] + radius[other];
    const apart = dx * dx + dy * dy - reach * reach;
    const alike = weightless || (ax[disc] === ax[other] && ay[disc] === ay[other]);
    if (!alike || apart < -TOUCH * reach * reach) return false;
    const along = dx * wx + dy * wy;
    const discriminant = along * along - (wx * wx + wy * wy) * apart;
    this.wait = -1;
    if (along * end < -CREEP * reach * reach && discriminant > 0) {
      const wait = Math.max(0, apart / (Math.sqrt(discriminant) - along));
      if (now + wait <= end) this.wait = wait;
    }
    return true;
  }

  /** Takes up a pair, and describes it as it is now. */
  begin(disc: number, item: number): void {
    const paths = this.#paths;
    const { now, weightless } = paths;
    let x = paths.x[disc];
    let y = paths.y[disc];
    let vx = paths.vx[disc];
    let vy = paths.vy[disc];
    let ax = weightless ? 0 : paths.ax[disc];
    let ay = weightless ? 0 : paths.ay[disc];
    if (item >= 0) {
      x -= paths.x[item];
      y -= paths.y[item];
      vx -= paths.vx[item];
      vy -= paths.vy[item];
      ax -= weightless ? 0 : paths.ax[item];
      ay -= weightless ? 0 : paths.ay[item];
      this.#spanX = this.#spanY = 0;
      this.reach = paths.radius[disc] + paths.radius[item];
    } else {
      const { x1, y1, x2, y2 } = this.#walls.columns;
      x -= x1[~item];
      y -= y1[~item];
      this.#spanX = x2[~item] - x1[~item];
      this.#spanY = y2[~item] - y1[~item];
      this.reach = paths.radius[disc];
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

  /** Whether the pair that was taken up collides before the step ends. If so, `wait` says when. */
  findImpact(): boolean {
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
  findEntry(disc: number, sensor: number): boolean {
    this.begin(disc, sensor);
    this.reach *= 1 + SENSOR_REACH;
    this.#measure();
    for (let k = 0; k < MAX_ADVANCES; k++) {
      if (this.gap <= TOUCH * this.reach) return k > 0;
      if (!this.#advance()) return false;
    }
    return false;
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
