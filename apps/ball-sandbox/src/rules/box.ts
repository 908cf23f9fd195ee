import { between, direction, integerBelow, type Random } from "@carom/engine";
import { type Circle, contains, type Handle, overlaps, type Point, type Rect, World } from "@carom/physics";

export const BOX: Rect = { x: 0, y: 0, width: 1000, height: 500 };
/** They cover over a third of the floor. With many more, a new ball would find no gap. */
export const MAX_BALLS = 250;

const CLASSIC = { balls: [10, 20], radius: [10, 20], speed: [200, 400] } as const;
/** Places tried for one ball before the box counts as full. */
const TRIES = 200;

function emptyBox(): World {
  const world = new World({ solver: "exact" });
  const { width, height } = BOX;
  for (const y of [0, height]) world.addWall({ x1: 0, y1: y, x2: width, y2: y });
  for (const x of [0, width]) world.addWall({ x1: x, y1: 0, x2: x, y2: height });
  return world;
}

function isFree(world: World, ball: Circle): boolean {
  const { count, x, y, radius } = world.discs;
  for (let i = 0; i < count; i++) if (overlaps(ball, { x: x[i], y: y[i], radius: radius[i] })) return false;
  return contains(BOX, ball);
}

/** Adds a ball clear of all others: at or near a place if one is given, or else anywhere. */
export function addBall(world: World, random: Random, near?: Point): Handle | undefined {
  if (world.discs.count >= MAX_BALLS) return undefined;
  const radius = between(random, ...CLASSIC.radius);
  for (let k = 0; k < TRIES; k++) {
    const x = near ? near.x + between(random, -k, k) / 2 : between(random, 0, BOX.width);
    const y = near ? near.y + between(random, -k, k) / 2 : between(random, 0, BOX.height);
    if (!isFree(world, { x, y, radius })) continue;
    const way = direction(random);
    const speed = between(random, ...CLASSIC.speed);
    return world.addDisc({ x, y, radius, mass: radius, vx: way.x * speed, vy: way.y * speed });
  }
  return undefined;
}

export function classicScene(random: Random): World {
  const world = emptyBox();
  const [fewest, most] = CLASSIC.balls;
  for (let left = fewest + integerBelow(random, most - fewest + 1); left > 0; left--) addBall(world, random);
  return world;
}
