import { between, direction, integerBelow, type Random } from "@carom/engine";
import { type Circle, overlaps, type Rect } from "@carom/physics";
import type { Ball } from "./layout.ts";

/** A kind of ball. Its mass is its radius, unless given. */
export interface Stock {
  radius: readonly [number, number];
  speed: readonly [number, number];
  mass?: number;
  tints: readonly number[];
}

/** Places tried for one ball. It then takes the last, and the solver eases it clear. */
const TRIES = 60;
const ROW = 1 << 20;

export function drawBall(random: Random, stock: Stock, size = 1): Ball {
  const radius = between(random, ...stock.radius);
  const speed = between(random, ...stock.speed);
  const way = direction(random);
  const tint = stock.tints[integerBelow(random, stock.tints.length)];
  const mass = stock.mass ?? radius;
  return { x: 0, y: 0, vx: way.x * speed, vy: way.y * speed, spin: 0, radius: radius * size, mass, tint };
}

/** The circles that are in the way, filed by the square cells that they reach into. */
class Floor {
  readonly #cell: number;
  readonly #cells = new Map<number, Circle[]>();

  constructor(cell: number) {
    this.#cell = cell;
  }

  isFree(circle: Circle): boolean {
    return !this.#keysOf(circle).some((key) =>
      this.#cells.get(key)?.some((other) => overlaps(circle, other)),
    );
  }

  take(circle: Circle): void {
    for (const key of this.#keysOf(circle)) {
      if (!this.#cells.get(key)?.push(circle)) this.#cells.set(key, [circle]);
    }
  }

  #keysOf({ x, y, radius }: Circle): number[] {
    const keys: number[] = [];
    for (let row = Math.floor((y - radius) / this.#cell); row * this.#cell <= y + radius; row++) {
      for (let column = Math.floor((x - radius) / this.#cell); column * this.#cell <= x + radius; column++) {
        keys.push(row * ROW + column);
      }
    }
    return keys;
  }
}

interface Scattering {
  stock: Stock;
  count: number;
  area: Rect;
  size?: number;
  /** What is there already. */
  among?: readonly Circle[];
}

/** New balls at random places in an area, clear of each other and of what is there. */
export function scatter(random: Random, { stock, count, area, size = 1, among = [] }: Scattering): Ball[] {
  const largest = among.reduce((most, { radius }) => Math.max(most, radius / 50), stock.radius[1] * size);
  const floor = new Floor(4 * largest);
  for (const circle of among) floor.take(circle);
  return Array.from({ length: count }, () => {
    const ball = drawBall(random, stock, size);
    const margin = Math.min(ball.radius, area.width / 2, area.height / 2);
    for (let left = TRIES; left > 0; left--) {
      ball.x = area.x + between(random, margin, area.width - margin);
      ball.y = area.y + between(random, margin, area.height - margin);
      if (floor.isFree(ball)) break;
    }
    floor.take(ball);
    return ball;
  });
}
