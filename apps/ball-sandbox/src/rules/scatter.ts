import { type Random, randomBetween, randomDirection, randomIntBelow } from "@carom/engine";
import { type Circle, overlaps, type Rect } from "@carom/physics";
import type { Ball } from "./scene-data.ts";

/** The ranges that new balls are drawn from. A ball's mass is its radius, unless given. */
export interface BallTemplate {
  radius: readonly [number, number];
  speed: readonly [number, number];
  mass?: number;
  tints: readonly number[];
}

/** Positions tried for one ball. If none is free it takes the last, and the solver separates the overlap. */
const MAX_TRIES = 60;
const ROW_STRIDE = 1 << 20;

export function createRandomBall(random: Random, ballTemplate: BallTemplate, size = 1): Ball {
  const radius = randomBetween(random, ...ballTemplate.radius);
  const speed = randomBetween(random, ...ballTemplate.speed);
  const heading = randomDirection(random);
  const tint = ballTemplate.tints[randomIntBelow(random, ballTemplate.tints.length)];
  const mass = ballTemplate.mass ?? radius;
  return {
    x: 0,
    y: 0,
    vx: heading.x * speed,
    vy: heading.y * speed,
    spin: 0,
    radius: radius * size,
    mass,
    tint,
  };
}

/** A spatial hash of circles, for finding free positions. */
class OccupancyGrid {
  readonly #cellSize: number;
  readonly #cells = new Map<number, Circle[]>();

  constructor(cellSize: number) {
    this.#cellSize = cellSize;
  }

  isFree(circle: Circle): boolean {
    return !this.#keysOf(circle).some((key) =>
      this.#cells.get(key)?.some((other) => overlaps(circle, other)),
    );
  }

  add(circle: Circle): void {
    for (const key of this.#keysOf(circle)) {
      if (!this.#cells.get(key)?.push(circle)) this.#cells.set(key, [circle]);
    }
  }

  #keysOf({ x, y, radius }: Circle): number[] {
    const keys: number[] = [];
    for (let row = Math.floor((y - radius) / this.#cellSize); row * this.#cellSize <= y + radius; row++) {
      for (
        let column = Math.floor((x - radius) / this.#cellSize);
        column * this.#cellSize <= x + radius;
        column++
      ) {
        keys.push(row * ROW_STRIDE + column);
      }
    }
    return keys;
  }
}

interface ScatterOptions {
  ballTemplate: BallTemplate;
  count: number;
  area: Rect;
  size?: number;
  /** Circles that the new balls must not overlap. */
  occupied?: readonly Circle[];
}

/** New balls at random positions in an area, avoiding overlaps. */
export function scatter(
  random: Random,
  { ballTemplate, count, area, size = 1, occupied = [] }: ScatterOptions,
): Ball[] {
  const largest = occupied.reduce(
    (max, { radius }) => Math.max(max, radius / 50),
    ballTemplate.radius[1] * size,
  );
  const grid = new OccupancyGrid(4 * largest);
  for (const circle of occupied) grid.add(circle);
  return Array.from({ length: count }, () => {
    const ball = createRandomBall(random, ballTemplate, size);
    const margin = Math.min(ball.radius, area.width / 2, area.height / 2);
    for (let left = MAX_TRIES; left > 0; left--) {
      ball.x = area.x + randomBetween(random, margin, area.width - margin);
      ball.y = area.y + randomBetween(random, margin, area.height - margin);
      if (grid.isFree(ball)) break;
    }
    grid.add(ball);
    return ball;
  });
}
