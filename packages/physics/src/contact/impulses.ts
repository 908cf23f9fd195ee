import { grownFloats, grownInts } from "../grow.ts";

// A body: one for each disc, and a last one, which never moves, for all walls.
export const VX = 0;
export const VY = 1;
/** Spin times radius: the speed of the rim. */
export const RIM = 2;
/** 1 / mass, or 0 for a body that nothing can push. */
export const LIGHTNESS = 3;
/** How far it has come in this step. */
export const DX = 4;
export const DY = 5;
/** Its velocity before the contacts of this sub-step acted, in the order of VX, VY and RIM. */
const FREE = 6;
export const BODY = 9;

// A contact. Its normal points from the second body to the first.
export const NX = 0;
export const NY = 1;
/** The gap when the step began: negative for an overlap. */
export const GAP = 2;
/** The pair's reduced mass. */
export const MASS = 3;
export const FRICTION = 4;
/** The impulses of one sub-step, along the normal and the tangent. */
export const PUSH = 5;
export const GRIP = 6;
/** The deepest overlap that the spring answers in full. Beyond it, discs ease apart and don't explode. */
export const DEPTH = 7;
export const CONTACT = 8;

const SUB_STEPS = 4;
/** Each contact is a damped spring, with this frequency as a share of the sub-steps' own. */
const FREQUENCY = 0.25;
const DAMPING_RATIO = 10;

// An implicit spring and damper, written as a share of the overlap to undo, and of the impulse to keep.
const OMEGA = 2 * Math.PI * FREQUENCY;
const STIFFNESS = OMEGA / (2 * DAMPING_RATIO + OMEGA);
const KEPT = 1 - 1 / (1 + OMEGA * (2 * DAMPING_RATIO + OMEGA));

/** Solves all contacts together, in sub-steps of soft impulses. It knows bodies only as packed numbers. */
export class Impulses {
  bodyCount = 0;
  bodies: Float64Array = new Float64Array(0);
  contactCount = 0;
  contacts: Float64Array = new Float64Array(0);
  /** For each contact, where its two bodies start in `bodies`. */
  ends: Int32Array = new Int32Array(0);
  seconds = 0.5;
  gravityX = 0.5;
  gravityY = 0.5;
  #pushed: Int32Array = new Int32Array(0);

  reserve(bodies: number, contacts: number): void {
    this.bodies = grownFloats(this.bodies, BODY * bodies);
    this.contacts = grownFloats(this.contacts, CONTACT * contacts);
    this.ends = grownInts(this.ends, 2 * contacts);
  }

  /** Whether a contact that was open had to hold its bodies back in the last `solve`. */
  pushed(contact: number): boolean {
    return this.#pushed[contact] === 1;
  }

  solve(): void {
    this.#pushed = grownInts(this.#pushed, this.contactCount).fill(0, 0, this.contactCount);
    for (let k = 0; k < SUB_STEPS; k++) {
      this.#accelerate(k > 0);
      if (k === 0) this.#warmStart();
      this.#sweep(true);
      this.#move();
      // Without the springs, to take back out the speed that they put in.
      this.#sweep(false);
    }
  }

  /**
   * Applies gravity and, if `again`, the last sub-step's impulses once more. Those are just what has changed
   * each body's velocity since it was free, so this takes no pass over the contacts.
   */
  #accelerate(again: boolean): void {
    const { bodies } = this;
    const fallX = (this.gravityX * this.seconds) / SUB_STEPS;
    const fallY = (this.gravityY * this.seconds) / SUB_STEPS;
    const repeat = again ? 1 : 0;
    for (let a = 0, end = BODY * this.bodyCount; a < end; a += BODY) {
      if (bodies[a + LIGHTNESS] === 0) continue;
      const vx = bodies[a + VX];
      const vy = bodies[a + VY];
      const rim = bodies[a + RIM];
      bodies[a + VX] = vx + fallX + (repeat ? vx - bodies[a + FREE + VX] : 0);
      bodies[a + VY] = vy + fallY + (repeat ? vy - bodies[a + FREE + VY] : 0);
      bodies[a + RIM] = rim + (repeat ? rim - bodies[a + FREE + RIM] : 0);
      bodies[a + FREE + VX] = vx + fallX;
      bodies[a + FREE + VY] = vy + fallY;
      bodies[a + FREE + RIM] = rim;
    }
  }

  #warmStart(): void {
    const { bodies, contacts, ends } = this;
    for (let k = 0, c = 0, count = this.contactCount; k < count; k++, c += CONTACT) {
      const a = ends[2 * k];
      const b = ends[2 * k + 1];
      const grip = contacts[c + GRIP];
      const px = contacts[c + PUSH] * contacts[c + NX] - grip * contacts[c + NY];
      const py = contacts[c + PUSH] * contacts[c + NY] + grip * contacts[c + NX];
      const first = bodies[a + LIGHTNESS];
      const second = bodies[b + LIGHTNESS];
      bodies[a + VX] += first * px;
      bodies[a + VY] += first * py;
      bodies[a + RIM] -= 2 * first * grip;
      bodies[b + VX] -= second * px;
      bodies[b + VY] -= second * py;
      bodies[b + RIM] -= 2 * second * grip;
    }
  }

  /** One pass over the contacts. Clamps are written with `abs`, since a branch here is a coin toss. */
  #sweep(springy: boolean): void {
    const { bodies, contacts, ends } = this;
    const rate = SUB_STEPS / this.seconds;
    const stiffness = springy ? STIFFNESS * rate : 0;
    const kept = springy ? KEPT : 1;
    for (let k = 0, c = 0, count = this.contactCount; k < count; k++, c += CONTACT) {
      const a = ends[2 * k];
      const b = ends[2 * k + 1];
      const nx = contacts[c + NX];
      const ny = contacts[c + NY];
      const mass = contacts[c + MASS];
      const oldPush = contacts[c + PUSH];
      const avx = bodies[a + VX];
      const avy = bodies[a + VY];
      const bvx = bodies[b + VX];
      const bvy = bodies[b + VY];
      const gap =
        contacts[c + GAP] + (bodies[a + DX] - bodies[b + DX]) * nx + (bodies[a + DY] - bodies[b + DY]) * ny;
      const parting = (avx - bvx) * nx + (avy - bvy) * ny;

      let push: number;
      if (gap > 0) {
        // Not yet touching: they may close by just the gap.
        push = oldPush - mass * (parting + gap * rate);
        if (push <= 0 && oldPush === 0) continue;
        this.#pushed[k] = 1;
      } else {
        const deepest = contacts[c + DEPTH];
        push = kept * (oldPush - mass * (parting - stiffness * (-gap < deepest ? -gap : deepest)));
      }
      push = (push + Math.abs(push)) / 2;

      // For uniform discs the tangent's mass is a third of the normal's, and the two don't couple.
      const oldGrip = contacts[c + GRIP];
      const aRim = bodies[a + RIM];
      const bRim = bodies[b + RIM];
      const wanted = oldGrip - ((avy - bvy) * nx - (avx - bvx) * ny - aRim - bRim) * mass * (1 / 3);
      const limit = contacts[c + FRICTION] * push;
      const grip = (Math.abs(wanted + limit) - Math.abs(wanted - limit)) / 2;
      contacts[c + PUSH] = push;
      contacts[c + GRIP] = grip;

      const along = push - oldPush;
      const across = grip - oldGrip;
      const px = along * nx - across * ny;
      const py = along * ny + across * nx;
      const first = bodies[a + LIGHTNESS];
      const second = bodies[b + LIGHTNESS];
      bodies[a + VX] = avx + first * px;
      bodies[a + VY] = avy + first * py;
      bodies[a + RIM] = aRim - first * (across + across);
      bodies[b + VX] = bvx - second * px;
      bodies[b + VY] = bvy - second * py;
      bodies[b + RIM] = bRim - second * (across + across);
    }
  }

  #move(): void {
    const { bodies } = this;
    const seconds = this.seconds / SUB_STEPS;
    for (let a = 0, end = BODY * this.bodyCount; a < end; a += BODY) {
      bodies[a + DX] += bodies[a + VX] * seconds;
      bodies[a + DY] += bodies[a + VY] * seconds;
    }
  }
}
