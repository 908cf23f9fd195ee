import type { CollisionLog } from "../collision-log.ts";
import { type DiscTable, DYNAMIC, SENSOR } from "../discs.ts";
import { growFloats, growInts } from "../grow-array.ts";
import type { Point } from "../shapes.ts";
import type { WallTable } from "../walls.ts";
import {
  BODY_STRIDE,
  CONTACT_STRIDE,
  DX,
  DY,
  FRICTION,
  ImpulseSolver,
  INV_MASS,
  MAX_PENETRATION,
  NORMAL_IMPULSE,
  NORMAL_MASS,
  NX,
  NY,
  SEPARATION,
  SURFACE_SPEED,
  TANGENT_IMPULSE,
  VX,
  VY,
} from "./impulse-solver.ts";
import * as pair from "./neighbour-list.ts";
import { SensorSweep } from "./sensor-sweep.ts";
import { preventWallTunnelling } from "./wall-tunnelling.ts";

/** A pair gets a contact if its gap is below this fraction of its radius sum, in case it is pushed shut. */
const SPECULATIVE_MARGIN = 0.03;
/** A contact's MAX_PENETRATION, as a fraction of its radius sum. */
const MAX_PENETRATION_RATIO = 0.6;
/** Impacts slower than the speed that gravity adds in this many steps don't bounce, so that piles settle. */
const RESTITUTION_THRESHOLD_STEPS = 4;

/** Solves resting contacts together, with friction and spin. */
export class ContactSolver {
  readonly neighbours: pair.NeighbourList;
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #log: CollisionLog;
  readonly #impulseSolver = new ImpulseSolver();
  readonly #sensors: SensorSweep;
  /** By contact: its pair's offset in the neighbour list. */
  #pairOffsets: Int32Array = new Int32Array(0);
  /** By contact: its closing speed, or 0 if that is too slow to bounce. */
  #impactSpeeds: Float64Array = new Float64Array(0);
  #hasSensorPair = false;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#walls = walls;
    this.#log = log;
    this.neighbours = new pair.NeighbourList(discs, walls);
    this.#sensors = new SensorSweep(discs, walls, log);
  }

  step(seconds: number, gravity: Point): void {
    const solver = this.#impulseSolver;
    solver.seconds = this.neighbours.seconds = this.#sensors.parabolas.stepSeconds = seconds;
    solver.gravityX = gravity.x;
    solver.gravityY = gravity.y;
    this.#loadBodies();
    this.neighbours.update();
    this.#loadContacts();
    solver.solve();
    this.#applyRestitution();
    this.#storeBodies();
    this.#storeContacts();
    if (this.#hasSensorPair) this.#checkSensors();
  }

  #loadBodies(): void {
    const { count, columns } = this.#discs;
    const { x, y, toX, toY, vx, vy, spin, radius, mass, drag, kind } = columns;
    const solver = this.#impulseSolver;
    solver.reserve(count + 1, 0);
    solver.bodyCount = count;
    const { bodies, seconds } = solver;
    for (let i = 0, a = 0; i < count; i++, a += BODY_STRIDE) {
      if (kind[i] !== DYNAMIC) {
        vx[i] = (toX[i] - x[i]) / seconds;
        vy[i] = (toY[i] - y[i]) / seconds;
      }
      const decay = kind[i] === DYNAMIC ? drag[i] * seconds : 0;
      const damping = decay === 0 ? 1 : 1 / (1 + decay * (1 + decay / 2));
      bodies[a + VX] = vx[i] * damping;
      bodies[a + VY] = vy[i] * damping;
      bodies[a + SURFACE_SPEED] = spin[i] * radius[i] * damping;
      bodies[a + INV_MASS] = kind[i] === DYNAMIC ? 1 / mass[i] : 0;
      bodies[a + DX] = bodies[a + DY] = 0;
    }
    bodies.fill(0, BODY_STRIDE * count, BODY_STRIDE * (count + 1));
  }

  /** The narrowphase: creates a contact for each pair that touches, or will during the step. */
  #loadContacts(): void {
    const { data, count: pairCount } = this.neighbours;
    const { count, columns } = this.#discs;
    const { x, y, radius, friction, kind } = columns;
    const walls = this.#walls.columns;
    const solver = this.#impulseSolver;
    solver.reserve(0, pairCount);
    const { bodies, contacts, bodyOffsets, seconds, gravityX, gravityY } = solver;
    const pairOffsets = (this.#pairOffsets = growInts(this.#pairOffsets, pairCount));
    const impactSpeeds = (this.#impactSpeeds = growFloats(this.#impactSpeeds, pairCount));
    const gravityDv = Math.sqrt(gravityX * gravityX + gravityY * gravityY) * seconds;
    this.#hasSensorPair = false;

    let k = 0;
    for (let p = 0; p < pair.STRIDE * pairCount; p += pair.STRIDE) {
      const i = data[p + pair.DISC] | 0;
      const j = data[p + pair.OTHER] | 0;
      if (j < 0 ? walls.sensor[~j] === 1 : kind[j] === SENSOR) {
        this.#hasSensorPair = true;
        continue;
      }
      let dx = x[i];
      let dy = y[i];
      let radiusSum = radius[i];
      let otherFriction: number;
      if (j >= 0) {
        dx -= x[j];
        dy -= y[j];
        radiusSum += radius[j];
        otherFriction = friction[j];
      } else {
        const spanX = walls.x2[~j] - walls.x1[~j];
        const spanY = walls.y2[~j] - walls.y1[~j];
        dx -= walls.x1[~j];
        dy -= walls.y1[~j];
        const along = (dx * spanX + dy * spanY) / (spanX * spanX + spanY * spanY);
        const clamped = along > 1 ? 1 : along > 0 ? along : 0;
        dx -= clamped * spanX;
        dy -= clamped * spanY;
        otherFriction = walls.friction[~j];
      }
      const distance = Math.sqrt(dx * dx + dy * dy);
      const invDistance = 1 / distance;
      // Coincident centres have no normal. Any will do, and a diagonal keeps a heap from spreading in a line.
      let nx = distance > 0 ? dx * invDistance : 0.6;
      let ny = distance > 0 ? dy * invDistance : 0.8;
      let separation = distance - radiusSum;
      const a = BODY_STRIDE * i;
      const b = BODY_STRIDE * (j < 0 ? count : j);
      const relVx = bodies[a + VX] - bodies[b + VX];
      const relVy = bodies[a + VY] - bodies[b + VY];
      let closingSpeed = -(relVx * nx + relVy * ny);
      const normalImpulse = data[p + pair.NORMAL_IMPULSE] * seconds;
      if (normalImpulse === 0 && separation > SPECULATIVE_MARGIN * radiusSum) {
        // A contact acts as a plane, which would stop a disc that only passes near a curve. Skip near misses.
        const closestTime = Math.min(seconds, (distance * closingSpeed) / (relVx * relVx + relVy * relVy));
        const closestX = dx + relVx * closestTime;
        const closestY = dy + relVy * closestTime;
        const maxDistance = (1 + SPECULATIVE_MARGIN) * radiusSum + gravityDv * seconds;
        if (!(closingSpeed > 0 && closestX * closestX + closestY * closestY < maxDistance * maxDistance))
          continue;
        if (j >= 0) {
          // Use the normal at the time of impact, or of closest approach.
          const excessSquared = separation * (distance + radiusSum);
          const discriminant =
            distance * distance * closingSpeed * closingSpeed -
            (relVx * relVx + relVy * relVy) * excessSquared;
          const impactTime =
            discriminant > 0
              ? excessSquared / (distance * closingSpeed + Math.sqrt(discriminant))
              : closestTime;
          const impactX = dx + relVx * Math.min(closestTime, impactTime);
          const impactY = dy + relVy * Math.min(closestTime, impactTime);
          const impactDistance = Math.sqrt(impactX * impactX + impactY * impactY);
          nx = impactX / impactDistance;
          ny = impactY / impactDistance;
          separation = dx * nx + dy * ny - radiusSum;
          closingSpeed = -(relVx * nx + relVy * ny);
        }
      }

      const c = CONTACT_STRIDE * k;
      bodyOffsets[2 * k] = a;
      bodyOffsets[2 * k + 1] = b;
      contacts[c + NX] = nx;
      contacts[c + NY] = ny;
      contacts[c + SEPARATION] = separation;
      contacts[c + NORMAL_MASS] = 1 / (bodies[a + INV_MASS] + bodies[b + INV_MASS]);
      contacts[c + FRICTION] =
        friction[i] === otherFriction ? otherFriction : Math.sqrt(friction[i] * otherFriction);
      contacts[c + NORMAL_IMPULSE] = normalImpulse;
      contacts[c + TANGENT_IMPULSE] = data[p + pair.TANGENT_IMPULSE] * seconds;
      contacts[c + MAX_PENETRATION] = MAX_PENETRATION_RATIO * radiusSum;
      impactSpeeds[k] = closingSpeed > RESTITUTION_THRESHOLD_STEPS * gravityDv ? closingSpeed : 0;
      pairOffsets[k++] = p;
    }
    solver.contactCount = k;
  }

  /** The impulse solver only stops bodies. This adds each impact's rebound, and logs the collision. */
  #applyRestitution(): void {
    const { bodies, contacts, bodyOffsets, contactCount, seconds } = this.#impulseSolver;
    const { x, y, restitution } = this.#discs.columns;
    const { data } = this.neighbours;
    const { next } = this.#log;
    for (let k = 0, c = 0; k < contactCount; k++, c += CONTACT_STRIDE) {
      const speed = this.#impactSpeeds[k];
      if (speed === 0) continue;
      const a = bodyOffsets[2 * k];
      const b = bodyOffsets[2 * k + 1];
      const nx = contacts[c + NX];
      const ny = contacts[c + NY];
      const separation = contacts[c + SEPARATION];
      if (separation > 0 && !this.#impulseSolver.wasActive(k)) continue;

      const i = data[this.#pairOffsets[k] + pair.DISC] | 0;
      const j = data[this.#pairOffsets[k] + pair.OTHER] | 0;
      const pairRestitution = Math.min(
        restitution[i],
        j < 0 ? this.#walls.columns.restitution[~j] : restitution[j],
      );
      const normalSpeed = (bodies[a + VX] - bodies[b + VX]) * nx + (bodies[a + VY] - bodies[b + VY]) * ny;
      const impulse = contacts[c + NORMAL_MASS] * Math.max(0, pairRestitution * speed - normalSpeed);
      bodies[a + VX] += bodies[a + INV_MASS] * impulse * nx;
      bodies[a + VY] += bodies[a + INV_MASS] * impulse * ny;
      bodies[b + VX] -= bodies[b + INV_MASS] * impulse * nx;
      bodies[b + VY] -= bodies[b + INV_MASS] * impulse * ny;

      next.time = Math.min(seconds, Math.max(0, separation / speed));
      next.x = x[i] + bodies[a + DX];
      next.y = y[i] + bodies[a + DY];
      next.nx = nx;
      next.ny = ny;
      next.speed = speed;
      this.#log.add(i, j);
    }
  }

  #storeBodies(): void {
    const { count, columns } = this.#discs;
    const { x, y, lastX, lastY, toX, toY, vx, vy, spin, angle, radius, kind } = columns;
    const { bodies, seconds } = this.#impulseSolver;
    for (let i = 0, a = 0; i < count; i++, a += BODY_STRIDE) {
      lastX[i] = x[i];
      lastY[i] = y[i];
      if (kind[i] === DYNAMIC) {
        const dx = bodies[a + DX];
        const dy = bodies[a + DY];
        x[i] += dx;
        y[i] += dy;
        vx[i] = bodies[a + VX];
        vy[i] = bodies[a + VY];
        spin[i] = bodies[a + SURFACE_SPEED] / radius[i];
        // A disc with no wall contact is a radius or more from every wall. A shorter move can't cross one.
        if (dx * dx + dy * dy > radius[i] * radius[i])
          preventWallTunnelling(this.#discs, this.#walls, this.neighbours.grid, i);
      } else {
        x[i] = toX[i];
        y[i] = toY[i];
      }
      angle[i] += spin[i] * seconds;
    }
  }

  #storeContacts(): void {
    const { contacts, contactCount } = this.#impulseSolver;
    const { data, grid } = this.neighbours;
    const rate = 1 / this.#impulseSolver.seconds;
    for (let k = 0, c = 0; k < contactCount; k++, c += CONTACT_STRIDE) {
      const p = this.#pairOffsets[k];
      data[p + pair.NORMAL_IMPULSE] = contacts[c + NORMAL_IMPULSE] * rate;
      data[p + pair.TANGENT_IMPULSE] = contacts[c + TANGENT_IMPULSE] * rate;
      if (data[p + pair.OTHER] < 0)
        preventWallTunnelling(this.#discs, this.#walls, grid, data[p + pair.DISC] | 0);
    }
  }

  #checkSensors(): void {
    const { data, count } = this.neighbours;
    for (let p = 0; p < pair.STRIDE * count; p += pair.STRIDE) {
      const j = data[p + pair.OTHER] | 0;
      const isSensor = j < 0 ? this.#walls.columns.sensor[~j] === 1 : this.#discs.columns.kind[j] === SENSOR;
      if (isSensor) this.#sensors.check(data[p + pair.DISC] | 0, j);
    }
  }
}
