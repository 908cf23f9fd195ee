import { type DiscTable, DYNAMIC, SENSOR } from "../discs.ts";
import type { CollisionLog } from "../events.ts";
import { grownFloats, grownInts } from "../grow.ts";
import type { Point } from "../shapes.ts";
import type { WallTable } from "../walls.ts";
import { fence } from "./fence.ts";
import {
  BODY,
  CONTACT,
  DEPTH,
  DX,
  DY,
  FRICTION,
  GAP,
  GRIP,
  Impulses,
  LIGHTNESS,
  MASS,
  NX,
  NY,
  PUSH,
  RIM,
  VX,
  VY,
} from "./impulses.ts";
import * as pair from "./pairs.ts";
import { SensorCheck } from "./sensors.ts";

/** Pairs nearer than this share of their touching distance are solved, in case they are pushed together. */
const MARGIN = 0.03;
/** Overlaps are undone as if no deeper than this share of the touching distance. */
const MAX_DEPTH = 0.6;
/** What gravity gives in this many steps is too slow to bounce, or nothing would come to rest. */
const RESTING_STEPS = 4;

/** Solves resting contacts together, with friction and spin. */
export class ContactSolver {
  readonly pairs: pair.Pairs;
  readonly #discs: DiscTable;
  readonly #walls: WallTable;
  readonly #log: CollisionLog;
  readonly #impulses = new Impulses();
  readonly #sensors: SensorCheck;
  /** By contact: where its pair starts, and the speed at which it was closing, if it is a new one. */
  #sources: Int32Array = new Int32Array(0);
  #impacts: Float64Array = new Float64Array(0);
  #anySensor = false;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#walls = walls;
    this.#log = log;
    this.pairs = new pair.Pairs(discs, walls);
    this.#sensors = new SensorCheck(discs, walls, log);
  }

  step(seconds: number, gravity: Point): void {
    const impulses = this.#impulses;
    impulses.seconds = this.pairs.seconds = this.#sensors.paths.end = seconds;
    impulses.gravityX = gravity.x;
    impulses.gravityY = gravity.y;
    this.#loadBodies();
    this.pairs.update();
    this.#loadContacts();
    impulses.solve();
    this.#bounce();
    this.#storeBodies();
    this.#storeContacts();
    if (this.#anySensor) this.#checkSensors();
  }

  #loadBodies(): void {
    const { count, columns } = this.#discs;
    const { x, y, toX, toY, vx, vy, spin, radius, mass, drag, kind } = columns;
    const impulses = this.#impulses;
    impulses.reserve(count + 1, 0);
    impulses.bodyCount = count;
    const { bodies, seconds } = impulses;
    for (let i = 0, a = 0; i < count; i++, a += BODY) {
      if (kind[i] !== DYNAMIC) {
        vx[i] = (toX[i] - x[i]) / seconds;
        vy[i] = (toY[i] - y[i]) / seconds;
      }
      const decay = kind[i] === DYNAMIC ? drag[i] * seconds : 0;
      const kept = decay === 0 ? 1 : 1 / (1 + decay * (1 + decay / 2));
      bodies[a + VX] = vx[i] * kept;
      bodies[a + VY] = vy[i] * kept;
      bodies[a + RIM] = spin[i] * radius[i] * kept;
      bodies[a + LIGHTNESS] = kind[i] === DYNAMIC ? 1 / mass[i] : 0;
      bodies[a + DX] = bodies[a + DY] = 0;
    }
    bodies.fill(0, BODY * count, BODY * (count + 1));
  }

  /** Makes a contact of each pair that touches, or will within the step. */
  #loadContacts(): void {
    const { data, count: pairCount } = this.pairs;
    const { count, columns } = this.#discs;
    const { x, y, radius, friction, kind } = columns;
    const walls = this.#walls.columns;
    const impulses = this.#impulses;
    impulses.reserve(0, pairCount);
    const { bodies, contacts, ends, seconds, gravityX, gravityY } = impulses;
    const sources = (this.#sources = grownInts(this.#sources, pairCount));
    const impacts = (this.#impacts = grownFloats(this.#impacts, pairCount));
    const fall = Math.sqrt(gravityX * gravityX + gravityY * gravityY) * seconds;
    this.#anySensor = false;

    let k = 0;
    for (let p = 0; p < pair.PAIR * pairCount; p += pair.PAIR) {
      const i = data[p + pair.DISC] | 0;
      const j = data[p + pair.ITEM] | 0;
      if (j < 0 ? walls.sensor[~j] === 1 : kind[j] === SENSOR) {
        this.#anySensor = true;
        continue;
      }
      let dx = x[i];
      let dy = y[i];
      let reach = radius[i];
      let otherFriction: number;
      if (j >= 0) {
        dx -= x[j];
        dy -= y[j];
        reach += radius[j];
        otherFriction = friction[j];
      } else {
        const spanX = walls.x2[~j] - walls.x1[~j];
        const spanY = walls.y2[~j] - walls.y1[~j];
        dx -= walls.x1[~j];
        dy -= walls.y1[~j];
        const along = (dx * spanX + dy * spanY) / (spanX * spanX + spanY * spanY);
        const share = along > 1 ? 1 : along > 0 ? along : 0;
        dx -= share * spanX;
        dy -= share * spanY;
        otherFriction = walls.friction[~j];
      }
      const distance = Math.sqrt(dx * dx + dy * dy);
      const inverse = 1 / distance;
      // Dead centre has no normal of its own. Any will do, and a slant keeps a heap from parting in a line.
      let nx = distance > 0 ? dx * inverse : 0.6;
      let ny = distance > 0 ? dy * inverse : 0.8;
      let gap = distance - reach;
      const a = BODY * i;
      const b = BODY * (j < 0 ? count : j);
      const wx = bodies[a + VX] - bodies[b + VX];
      const wy = bodies[a + VY] - bodies[b + VY];
      let closing = -(wx * nx + wy * ny);
      const push = data[p + pair.PUSH] * seconds;
      if (push === 0 && gap > MARGIN * reach) {
        // A contact is a flat face. Beside a round thing, that would stop a disc that passes clear of it.
        const soonest = Math.min(seconds, (distance * closing) / (wx * wx + wy * wy));
        const missX = dx + wx * soonest;
        const missY = dy + wy * soonest;
        const berth = (1 + MARGIN) * reach + fall * seconds;
        if (!(closing > 0 && missX * missX + missY * missY < berth * berth)) continue;
        if (j >= 0) {
          // The face is laid where the two will meet, or come nearest.
          const apart = gap * (distance + reach);
          const discriminant = distance * distance * closing * closing - (wx * wx + wy * wy) * apart;
          const meeting = discriminant > 0 ? apart / (distance * closing + Math.sqrt(discriminant)) : soonest;
          const thenX = dx + wx * Math.min(soonest, meeting);
          const thenY = dy + wy * Math.min(soonest, meeting);
          const then = Math.sqrt(thenX * thenX + thenY * thenY);
          nx = thenX / then;
          ny = thenY / then;
          gap = dx * nx + dy * ny - reach;
          closing = -(wx * nx + wy * ny);
        }
      }

      const c = CONTACT * k;
      ends[2 * k] = a;
      ends[2 * k + 1] = b;
      contacts[c + NX] = nx;
      contacts[c + NY] = ny;
      contacts[c + GAP] = gap;
      contacts[c + MASS] = 1 / (bodies[a + LIGHTNESS] + bodies[b + LIGHTNESS]);
      contacts[c + FRICTION] =
        friction[i] === otherFriction ? otherFriction : Math.sqrt(friction[i] * otherFriction);
      contacts[c + PUSH] = push;
      contacts[c + GRIP] = data[p + pair.GRIP] * seconds;
      contacts[c + DEPTH] = MAX_DEPTH * reach;
      impacts[k] = closing > RESTING_STEPS * fall ? closing : 0;
      sources[k++] = p;
    }
    impulses.contactCount = k;
  }

  /** Contacts stop what hits them. This gives each hit its rebound, and reports it. */
  #bounce(): void {
    const { bodies, contacts, ends, contactCount, seconds } = this.#impulses;
    const { x, y, restitution } = this.#discs.columns;
    const { data } = this.pairs;
    const { next } = this.#log;
    for (let k = 0, c = 0; k < contactCount; k++, c += CONTACT) {
      const speed = this.#impacts[k];
      if (speed === 0) continue;
      const a = ends[2 * k];
      const b = ends[2 * k + 1];
      const nx = contacts[c + NX];
      const ny = contacts[c + NY];
      const gap = contacts[c + GAP];
      if (gap > 0 && !this.#impulses.pushed(k)) continue;

      const i = data[this.#sources[k] + pair.DISC] | 0;
      const j = data[this.#sources[k] + pair.ITEM] | 0;
      const bounciness = Math.min(
        restitution[i],
        j < 0 ? this.#walls.columns.restitution[~j] : restitution[j],
      );
      const parting = (bodies[a + VX] - bodies[b + VX]) * nx + (bodies[a + VY] - bodies[b + VY]) * ny;
      const impulse = contacts[c + MASS] * Math.max(0, bounciness * speed - parting);
      bodies[a + VX] += bodies[a + LIGHTNESS] * impulse * nx;
      bodies[a + VY] += bodies[a + LIGHTNESS] * impulse * ny;
      bodies[b + VX] -= bodies[b + LIGHTNESS] * impulse * nx;
      bodies[b + VY] -= bodies[b + LIGHTNESS] * impulse * ny;

      next.time = Math.min(seconds, Math.max(0, gap / speed));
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
    const { bodies, seconds } = this.#impulses;
    for (let i = 0, a = 0; i < count; i++, a += BODY) {
      lastX[i] = x[i];
      lastY[i] = y[i];
      if (kind[i] === DYNAMIC) {
        const dx = bodies[a + DX];
        const dy = bodies[a + DY];
        x[i] += dx;
        y[i] += dy;
        vx[i] = bodies[a + VX];
        vy[i] = bodies[a + VY];
        spin[i] = bodies[a + RIM] / radius[i];
        // A disc with no wall contact is a radius from any wall, and can't cross one in less.
        if (dx * dx + dy * dy > radius[i] * radius[i]) fence(this.#discs, this.#walls, this.pairs.grid, i);
      } else {
        x[i] = toX[i];
        y[i] = toY[i];
      }
      angle[i] += spin[i] * seconds;
    }
  }

  #storeContacts(): void {
    const { contacts, contactCount } = this.#impulses;
    const { data, grid } = this.pairs;
    const rate = 1 / this.#impulses.seconds;
    for (let k = 0, c = 0; k < contactCount; k++, c += CONTACT) {
      const p = this.#sources[k];
      data[p + pair.PUSH] = contacts[c + PUSH] * rate;
      data[p + pair.GRIP] = contacts[c + GRIP] * rate;
      if (data[p + pair.ITEM] < 0) fence(this.#discs, this.#walls, grid, data[p + pair.DISC] | 0);
    }
  }

  #checkSensors(): void {
    const { data, count } = this.pairs;
    for (let p = 0; p < pair.PAIR * count; p += pair.PAIR) {
      const j = data[p + pair.ITEM] | 0;
      const sensor = j < 0 ? this.#walls.columns.sensor[~j] === 1 : this.#discs.columns.kind[j] === SENSOR;
      if (sensor) this.#sensors.check(data[p + pair.DISC] | 0, j);
    }
  }
}
