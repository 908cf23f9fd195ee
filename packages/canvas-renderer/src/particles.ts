import type { Point } from "./camera.ts";
import { prefersReducedMotion } from "./motion.ts";
import { fillCircle } from "./shapes.ts";
import { easeOut } from "./tweens.ts";

/** Dots that fly out from a point, slow down and shrink away. */
export interface Burst extends Point {
  count: number;
  colour: string;
  /** The most that a dot has of each. */
  reach: number;
  radius: number;
  lifeMs: number;
  /** Sends the dots into the half plane that this points to, and not all round. */
  toward?: Point;
}

interface Particle extends Point {
  dx: number;
  dy: number;
  radius: number;
  colour: string;
  ageMs: number;
  lifeMs: number;
}

/** Beyond this many, the oldest make room. */
const MAX_PARTICLES = 600;

/** Sparks and confetti. Under `prefers-reduced-motion` there are none. */
export class Particles {
  #all: Particle[] = [];

  /** Whether any particle is still in flight. */
  get active(): boolean {
    return this.#all.length > 0;
  }

  burst({ x, y, count, colour, reach, radius, lifeMs, toward }: Burst): void {
    if (prefersReducedMotion()) return;
    const some = (): number => 0.4 + 0.6 * Math.random();
    for (let k = 0; k < count; k++) {
      const spread = Math.PI * (Math.random() - 0.5);
      const angle = toward ? Math.atan2(toward.y, toward.x) + spread : 2 * spread;
      const distance = reach * some();
      const [dx, dy] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      this.#all.push({ x, y, dx, dy, colour, radius: radius * some(), ageMs: 0, lifeMs: lifeMs * some() });
    }
    this.#all = this.#all.slice(-MAX_PARTICLES);
  }

  advance(elapsedMs: number): void {
    for (const particle of this.#all) particle.ageMs += elapsedMs;
    this.#all = this.#all.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
  }

  paint(context: CanvasRenderingContext2D): void {
    for (const { x, y, dx, dy, radius, colour, ageMs, lifeMs } of this.#all) {
      const age = ageMs / lifeMs;
      const flown = easeOut(age);
      fillCircle(context, { x: x + dx * flown, y: y + dy * flown }, radius * (1 - age * age), colour);
    }
  }
}
