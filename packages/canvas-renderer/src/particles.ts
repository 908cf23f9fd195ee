import type { Point } from "./camera.ts";
import { prefersReducedMotion } from "./reduced-motion.ts";
import { fillCircle } from "./shapes.ts";
import { easeOut } from "./tweens.ts";

/** Dots that fly out from a point, slow down and shrink away. */
export interface Burst extends Point {
  count: number;
  colour: string;
  /** `reach`, `radius` and `lifeMs` are maximums: each dot gets a random fraction of them. */
  reach: number;
  radius: number;
  lifeMs: number;
  /** Limits the dots to the half plane in this direction. */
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

/** Beyond this many, the oldest are removed. */
const MAX_PARTICLES = 600;

/** Sparks and confetti. Under `prefers-reduced-motion` there are none. */
export class Particles {
  #particles: Particle[] = [];

  /** Whether any particle is still in flight. */
  get active(): boolean {
    return this.#particles.length > 0;
  }

  burst({ x, y, count, colour, reach, radius, lifeMs, toward }: Burst): void {
    if (prefersReducedMotion()) return;
    const randomFactor = (): number => 0.4 + 0.6 * Math.random();
    for (let k = 0; k < count; k++) {
      const spread = Math.PI * (Math.random() - 0.5);
      const angle = toward ? Math.atan2(toward.y, toward.x) + spread : 2 * spread;
      const distance = reach * randomFactor();
      const [dx, dy] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      this.#particles.push({
        x,
        y,
        dx,
        dy,
        colour,
        radius: radius * randomFactor(),
        ageMs: 0,
        lifeMs: lifeMs * randomFactor(),
      });
    }
    this.#particles = this.#particles.slice(-MAX_PARTICLES);
  }

  advance(elapsedMs: number): void {
    for (const particle of this.#particles) particle.ageMs += elapsedMs;
    this.#particles = this.#particles.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
  }

  paint(context: CanvasRenderingContext2D): void {
    for (const { x, y, dx, dy, radius, colour, ageMs, lifeMs } of this.#particles) {
      const age = ageMs / lifeMs;
      const travelled = easeOut(age);
      fillCircle(context, { x: x + dx * travelled, y: y + dy * travelled }, radius * (1 - age * age), colour);
    }
  }
}
