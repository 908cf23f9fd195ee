// The geometry of the computer's play. It is all worked out as if for seat 0, whose goal is at positive y.
import { length } from "@carom/engine";
import type { Point } from "@carom/physics";
import { confine, HALF_GOAL, HALF_LENGTH, HALF_WIDTH, MALLET_RADIUS, PUCK_RADIUS } from "./table.ts";

export interface Puck extends Point {
  vx: number;
  vy: number;
}

/** How far the puck's centre gets to either side. */
export const LANE = HALF_WIDTH - PUCK_RADIUS;
export const CONTACT = MALLET_RADIUS + PUCK_RADIUS;
/** How far behind the puck a stroke begins. */
const BACKSWING = CONTACT + 45;
/** How far a rail may push the backswing aside before the stroke won't work. */
const LEEWAY = 30;
/** The berth that the mallet gives a puck that it doesn't mean to hit. */
const BERTH = CONTACT + 18;

export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

export const along = (from: Point, way: Point, by: number): Point => ({
  x: from.x + way.x * by,
  y: from.y + way.y * by,
});

export function heading(from: Point, to: Point): Point {
  const apart = distance(from, to) || 1;
  return { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
}

/** Where the puck will be, with the side rails and the near end as mirrors. */
export function ahead({ x, y, vx, vy }: Puck, seconds: number): Point {
  const unfolded = x + vx * seconds;
  const crossings = Math.round(unfolded / (2 * LANE));
  const end = HALF_LENGTH - PUCK_RADIUS;
  const far = y + vy * seconds;
  return {
    x: (unfolded - crossings * 2 * LANE) * (crossings % 2 === 0 ? 1 : -1),
    y: far > end && y <= end ? 2 * end - far : far,
  };
}

function endangersGoal(puck: Point, way: Point): boolean {
  return way.y > 0 && Math.abs(puck.x + (way.x * (HALF_LENGTH - puck.y)) / way.y) < HALF_GOAL + CONTACT;
}

/** Ways to send a puck that can't be shot at the goal: the more forward the better, and outward first. */
function clearances(puck: Point): Point[] {
  const outward = puck.x < 0 ? -1 : 1;
  return [-1, -0.9, -0.7, -0.4, 0, 0.4, 0.7].flatMap((y) => {
    const x = Math.sqrt(1 - y * y) * outward;
    return [
      { x, y },
      { x: -x, y },
    ];
  });
}

/** The way to hit the puck, toward `aim` if there is room for that, and where the stroke begins. */
export function chooseStroke(puck: Point, aim: Point): { way: Point; start: Point } {
  const stroke = (way: Point): { way: Point; start: Point } => ({
    way,
    start: confine(0, along(puck, way, -BACKSWING)),
  });
  const hasRoom = (way: Point): boolean =>
    distance(stroke(way).start, along(puck, way, -BACKSWING)) <= LEEWAY;
  const ways = [heading(puck, aim), ...clearances(puck)].filter(hasRoom);
  return stroke(ways.find((way) => !endangersGoal(puck, way)) ?? ways.at(0) ?? { x: 0, y: 1 });
}

/** Where to head for on the way to `goal`: there, or beside the puck if that lies in the way. */
export function roundPuck(from: Point, goal: Point, puck: Point): Point {
  const way = heading(from, goal);
  const forward = (puck.x - from.x) * way.x + (puck.y - from.y) * way.y;
  const aside = (puck.y - from.y) * way.x - (puck.x - from.x) * way.y;
  if (forward <= 0 || forward >= distance(from, goal) || Math.abs(aside) >= BERTH) return goal;
  const [near, far] = [-1, 1].map((side) =>
    along(puck, { x: -way.y, y: way.x }, side * (aside < 0 ? -1 : 1) * 1.4 * BERTH),
  );
  return distance(confine(0, near), puck) >= BERTH ? near : far;
}
