// Scenes as plain data, in metres and seconds with y up. No disc is below 0.1 in radius, which is the least
// that Box2D and Rapier are tuned for.
import { between, createRandom, direction, integerBelow } from "@carom/engine";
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
  /** Asks a peer for continuous collision detection, which it would be slowed by in a crowd. */
  fast?: boolean;
}

/** A scene in one engine. */
interface Simulation {
  step(): void;
  /** Where the mallet is to be after the next step. */
  aim(to: Point): void;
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

/** Discs of radius 0.1 to 0.2 at rest, each somewhere in its own square of a grid. */
function lattice(count: number, columns: number, pitch: number): Ball[] {
  const random = createRandom(SEED);
  return Array.from({ length: count }, (_, k) => {
    const radius = between(random, 0.1, 0.2);
    const within = (square: number): number => square * pitch + between(random, radius, pitch - radius);
    return { x: within(k % columns), y: within(Math.floor(k / columns)), vx: 0, vy: 0, radius };
  });
}

/** Elastic discs at 2 to 4 m/s that cover a fifth of a square, added in no order. */
export function gasOf(count: number): Required<Pick<Scene, "balls" | "box">> {
  const random = createRandom(SEED + 1);
  const columns = Math.ceil(Math.sqrt(count));
  const meanArea = (Math.PI * 0.07) / 3;
  const side = Math.sqrt(5 * count * meanArea);
  const balls = lattice(count, columns, side / columns);
  for (let k = count - 1; k >= 0; k--) {
    const other = integerBelow(random, k + 1);
    [balls[k], balls[other]] = [balls[other], balls[k]];
    const [way, speed] = [direction(random), between(random, 2, 4)];
    Object.assign(balls[k], { vx: way.x * speed, vy: way.y * speed });
  }
  return { balls, box: { width: side, height: side } };
}

/** Rough, dull discs that fall into a box 30 m wide. 5,000 come to lie about 50 deep. */
export function pileOf(count: number): Scene {
  const [width, columns] = [30, 73];
  const box = { width, height: 2 + (count * width) / (columns * columns) };
  return {
    balls: lattice(count, columns, width / columns),
    box,
    gravity: 10,
    restitution: 0.1,
    friction: 0.3,
  };
}
