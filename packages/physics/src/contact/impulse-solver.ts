import { growFloats, growInts } from "../grow-array.ts";

// The layout of a body. There is one for each disc, and a last, static one that stands for all walls.
export const VX = 0;
export const VY = 1;
/** Angular velocity times radius. */
export const SURFACE_SPEED = 2;
/** 1 / mass, or 0 for a static or kinematic body. */
export const INV_MASS = 3;
/** Its displacement so far in this step. */
export const DX = 4;
export const DY = 5;
/** Its VX, VY and SURFACE_SPEED before this sub-step's contact impulses. */
const UNCONSTRAINED = 6;
export const BODY_STRIDE = 9;

// The layout of a contact. Its normal points from body B to body A.
export const NX = 0;
export const NY = 1;
/** The distance between the surfaces at the start of the step: negative for an overlap. */
export const SEPARATION = 2;
/** The pair's reduced mass. */
export const NORMAL_MASS = 3;
export const FRICTION = 4;
/** The accumulated impulses of one sub-step. */
export const NORMAL_IMPULSE = 5;
export const TANGENT_IMPULSE = 6;
/** The spring treats any deeper overlap as this deep, so that discs separate gently and don't explode. */
export const MAX_PENETRATION = 7;
export const CONTACT_STRIDE = 8;

const SUB_STEPS = 4;
/** Each contact is a damped spring. This is its frequency, as a fraction of the sub-step rate. */
const FREQUENCY_RATIO = 0.25;
const DAMPING_RATIO = 10;

// The spring as a soft constraint: the fraction of an overlap to correct, and a factor on the impulse.
const OMEGA = 2 * Math.PI * FREQUENCY_RATIO;
const BIAS_FACTOR = OMEGA / (2 * DAMPING_RATIO + OMEGA);
const IMPULSE_SCALE = 1 - 1 / (1 + OMEGA * (2 * DAMPING_RATIO + OMEGA));

/** Sequential impulses with soft constraints and sub-steps, over packed bodies and contacts. */
export class ImpulseSolver {
  bodyCount = 0;
  bodies: Float64Array = new Float64Array(0);
  contactCount = 0;
  contacts: Float64Array = new Float64Array(0);
  /** For each contact, where its two bodies start in `bodies`. */
  bodyOffsets: Int32Array = new Int32Array(0);
  /** Inputs of `solve`. See "Fields that start at 0.5" in docs/physics.md. */
  seconds = 0.5;
  gravityX = 0.5;
  gravityY = 0.5;
  #active: Int32Array = new Int32Array(0);

  reserve(bodies: number, contacts: number): void {
    this.bodies = growFloats(this.bodies, BODY_STRIDE * bodies);
    this.contacts = growFloats(this.contacts, CONTACT_STRIDE * contacts);
    this.bodyOffsets = growInts(this.bodyOffsets, 2 * contacts);
  }

  /** Whether a speculative contact, one with a gap, applied an impulse in the last `solve`. */
  wasActive(contact: number): boolean {
    return this.#active[contact] === 1;
  }

  solve(): void {
    this.#active = growInts(this.#active, this.contactCount).fill(0, 0, this.contactCount);
    for (let k = 0; k < SUB_STEPS; k++) {
      this.#integrateVelocities(k > 0);
      if (k === 0) this.#warmStart();
      this.#solveContacts(true);
      this.#integratePositions();
      // Relax: solve again without the bias, to remove the velocity that it added.
      this.#solveContacts(false);
    }
  }

  /**
   * Applies gravity and, if `reapplyImpulses`, warm starts with the previous sub-step's impulses. Their sum
   * on a body is its velocity minus its UNCONSTRAINED velocity, so this needs no pass over the contacts.
   */
  #integrateVelocities(reapplyImpulses: boolean): void {
    const { bodies } = this;
    const gravityDvx = (this.gravityX * this.seconds) / SUB_STEPS;
    const gravityDvy = (this.gravityY * this.seconds) / SUB_STEPS;
    const reapply = reapplyImpulses ? 1 : 0;
    for (let a = 0, end = BODY_STRIDE * this.bodyCount; a < end; a += BODY_STRIDE) {
      if (bodies[a + INV_MASS] === 0) continue;
      const vx = bodies[a + VX];
      const vy = bodies[a + VY];
      const surfaceSpeed = bodies[a + SURFACE_SPEED];
      bodies[a + VX] = vx + gravityDvx + (reapply ? vx - bodies[a + UNCONSTRAINED + VX] : 0);
      bodies[a + VY] = vy + gravityDvy + (reapply ? vy - bodies[a + UNCONSTRAINED + VY] : 0);
      bodies[a + SURFACE_SPEED] =
        surfaceSpeed + (reapply ? surfaceSpeed - bodies[a + UNCONSTRAINED + SURFACE_SPEED] : 0);
      bodies[a + UNCONSTRAINED + VX] = vx + gravityDvx;
      bodies[a + UNCONSTRAINED + VY] = vy + gravityDvy;
      bodies[a + UNCONSTRAINED + SURFACE_SPEED] = surfaceSpeed;
    }
  }

  #warmStart(): void {
    const { bodies, contacts, bodyOffsets } = this;
    for (let k = 0, c = 0, count = this.contactCount; k < count; k++, c += CONTACT_STRIDE) {
      const a = bodyOffsets[2 * k];
      const b = bodyOffsets[2 * k + 1];
      const tangentImpulse = contacts[c + TANGENT_IMPULSE];
      const px = contacts[c + NORMAL_IMPULSE] * contacts[c + NX] - tangentImpulse * contacts[c + NY];
      const py = contacts[c + NORMAL_IMPULSE] * contacts[c + NY] + tangentImpulse * contacts[c + NX];
      const invMassA = bodies[a + INV_MASS];
      const invMassB = bodies[b + INV_MASS];
      bodies[a + VX] += invMassA * px;
      bodies[a + VY] += invMassA * py;
      bodies[a + SURFACE_SPEED] -= 2 * invMassA * tangentImpulse;
      bodies[b + VX] -= invMassB * px;
      bodies[b + VY] -= invMassB * py;
      bodies[b + SURFACE_SPEED] -= 2 * invMassB * tangentImpulse;
    }
  }

  /** One iteration over the contacts. Clamps use `abs`, because branches here would often be mispredicted. */
  #solveContacts(useBias: boolean): void {
    const { bodies, contacts, bodyOffsets } = this;
    const invDt = SUB_STEPS / this.seconds;
    const biasRate = useBias ? BIAS_FACTOR * invDt : 0;
    const impulseScale = useBias ? IMPULSE_SCALE : 1;
    for (let k = 0, c = 0, count = this.contactCount; k < count; k++, c += CONTACT_STRIDE) {
      const a = bodyOffsets[2 * k];
      const b = bodyOffsets[2 * k + 1];
      const nx = contacts[c + NX];
      const ny = contacts[c + NY];
      const mass = contacts[c + NORMAL_MASS];
      const oldNormalImpulse = contacts[c + NORMAL_IMPULSE];
      const avx = bodies[a + VX];
      const avy = bodies[a + VY];
      const bvx = bodies[b + VX];
      const bvy = bodies[b + VY];
      const separation =
        contacts[c + SEPARATION] +
        (bodies[a + DX] - bodies[b + DX]) * nx +
        (bodies[a + DY] - bodies[b + DY]) * ny;
      const normalSpeed = (avx - bvx) * nx + (avy - bvy) * ny;

      let normalImpulse: number;
      if (separation > 0) {
        // A speculative contact: the bodies may approach by no more than their separation.
        normalImpulse = oldNormalImpulse - mass * (normalSpeed + separation * invDt);
        if (normalImpulse <= 0 && oldNormalImpulse === 0) continue;
        this.#active[k] = 1;
      } else {
        const maxPenetration = contacts[c + MAX_PENETRATION];
        normalImpulse =
          impulseScale *
          (oldNormalImpulse -
            mass * (normalSpeed - biasRate * (-separation < maxPenetration ? -separation : maxPenetration)));
      }
      normalImpulse = (normalImpulse + Math.abs(normalImpulse)) / 2;

      // For uniform discs the tangent mass is a third of the normal mass, and the two axes are independent.
      const oldTangentImpulse = contacts[c + TANGENT_IMPULSE];
      const surfaceSpeedA = bodies[a + SURFACE_SPEED];
      const surfaceSpeedB = bodies[b + SURFACE_SPEED];
      const unclamped =
        oldTangentImpulse -
        ((avy - bvy) * nx - (avx - bvx) * ny - surfaceSpeedA - surfaceSpeedB) * mass * (1 / 3);
      const maxFriction = contacts[c + FRICTION] * normalImpulse;
      const tangentImpulse = (Math.abs(unclamped + maxFriction) - Math.abs(unclamped - maxFriction)) / 2;
      contacts[c + NORMAL_IMPULSE] = normalImpulse;
      contacts[c + TANGENT_IMPULSE] = tangentImpulse;

      const normalDelta = normalImpulse - oldNormalImpulse;
      const tangentDelta = tangentImpulse - oldTangentImpulse;
      const px = normalDelta * nx - tangentDelta * ny;
      const py = normalDelta * ny + tangentDelta * nx;
      const invMassA = bodies[a + INV_MASS];
      const invMassB = bodies[b + INV_MASS];
      bodies[a + VX] = avx + invMassA * px;
      bodies[a + VY] = avy + invMassA * py;
      bodies[a + SURFACE_SPEED] = surfaceSpeedA - invMassA * (tangentDelta + tangentDelta);
      bodies[b + VX] = bvx - invMassB * px;
      bodies[b + VY] = bvy - invMassB * py;
      bodies[b + SURFACE_SPEED] = surfaceSpeedB - invMassB * (tangentDelta + tangentDelta);
    }
  }

  #integratePositions(): void {
    const { bodies } = this;
    const seconds = this.seconds / SUB_STEPS;
    for (let a = 0, end = BODY_STRIDE * this.bodyCount; a < end; a += BODY_STRIDE) {
      bodies[a + DX] += bodies[a + VX] * seconds;
      bodies[a + DY] += bodies[a + VY] * seconds;
    }
  }
}
