// Scenes as plain data, in metres and seconds with y up. No disc's radius is below 0.1, the smallest that
// Box2D and Rapier are tuned for.
import { createRandom, randomBetween, randomDirection, randomIntBelow } from "@carom/engine";
import type { Circle, Point } from "@carom/physics";

export const STEP_S = 1 / 60;
export const SEED = Number(process.env.SEED ?? 1);

export interface Motion extends Point {
  vx: number;
  vy: number;
}
export type Ball = Motion & Circle;

export interface Scene {
  balls: Ball[];
  /** Thin walls round an area with a corner at 0, 0. */
  box?: { width: number; height: number };
  mallet?: Circle;
  gravity?: number;
  restitution?: number;
  friction?: number;
  /** Turns on the other engines' continuous collision detection. It would slow them in large scenes. */
  continuous?: boolean;
}

/** A scene in one engine. */
interface Simulation {
  step(): void;
  /** Sets the mallet's position after the next step. */
  moveMallet(to: Point): void;
  read(): Motion[];
  free(): void;
}
export type Engine = (scene: Scene) => Simulation;

export function edgesOf({ box }: Scene): [Point, Point][] {
  if (!box) return [];
  const corners = [0, 1, 3, 2].map((k) => ({ x: (k & 1) * box.width, y: (k >> 1) * box.height }));
  return corners.map((corner, k) => [corner, corners[(k + 1) % 4]]);
}

export function isOutside({ x, y }: Point, { box }: Scene): boolean {
  return box !== undefined && !(x >= 0 && y >= 0 && x <= box.width && y <= box.height);
}

/** Discs of radius 0.1 to 0.2 at rest, each at a random position in its own cell of a grid. */
function createLattice(count: number, columns: number, spacing: number): Ball[] {
  const random = createRandom(SEED);
  return Array.from({ length: count }, (_, k) => {
    const radius = randomBetween(random, 0.1, 0.2);
    const randomInCell = (cell: number): number =>
      cell * spacing + randomBetween(random, radius, spacing - radius);
    return { x: randomInCell(k % columns), y: randomInCell(Math.floor(k / columns)), vx: 0, vy: 0, radius };
  });
}

/** Elastic discs at 2 to 4 m/s that cover a fifth of a square, in random order. */
export function createGas(count: number): Required<Pick<Scene, "balls" | "box">> {
  const random = createRandom(SEED + 1);
  const columns = Math.ceil(Math.sqrt(count));
  const meanArea = (Math.PI * 0.07) / 3;
  const side = Math.sqrt(5 * count * meanArea);
  const balls = createLattice(count, columns, side / columns);
  for (let k = count - 1; k >= 0; k--) {
    const other = randomIntBelow(random, k + 1);
    [balls[k], balls[other]] = [balls[other], balls[k]];
    const [direction, speed] = [randomDirection(random), randomBetween(random, 2, 4)];
    Object.assign(balls[k], { vx: direction.x * speed, vy: direction.y * speed });
  }
  return { balls, box: { width: side, height: side } };
}

/** Inelastic discs with friction that fall into a box 30 m wide. 5,000 settle about 50 deep. */
export function createPile(count: number): Scene {
  const [width, columns] = [30, 73];
  const box = { width, height: 2 + (count * width) / (columns * columns) };
  return {
    balls: createLattice(count, columns, width / columns),
    box,
    gravity: 10,
    restitution: 0.1,
    friction: 0.3,
  };
}
