// The geometry of the computer's play. It is all worked out as if for seat 0, whose goal is at positive y.
import { clamp, distance } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { Puck } from "./forecast.ts";
import { MALLET_RESTITUTION } from "./mallet.ts";
import type { Lane } from "./opponents.ts";
import {
  confine,
  HALF_GOAL,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  RAIL_RESTITUTION,
} from "./table.ts";

export const CONTACT = MALLET_RADIUS + PUCK_RADIUS;
/** How far from touching a stroke begins. */
const BACKSWING = 55;
/** How far a rail may push the backswing aside before the stroke won't work. */
const LEEWAY = 35;
/** The berth that the mallet gives a puck that it doesn't mean to hit. */
const BERTH = CONTACT + 18;

/** A hit: the way that the mallet pushes and how fast, where it touches the puck, and where it sets off. */
export interface Stroke {
  way: Point;
  speed: number;
  contact: Point;
  start: Point;
}

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

export const along = (from: Point, way: Point, by: number): Point => ({
  x: from.x + way.x * by,
  y: from.y + way.y * by,
});

export function heading(from: Point, to: Point): Point {
  const apart = distance(from, to) || 1;
  return { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
}

/** What to aim at, to reach the far goal line at `x`. A rail takes some of the puck's sideways speed. */
export function aimFor(lane: Lane, x: number): Point {
  const rail = lane * (HALF_WIDTH - PUCK_RADIUS);
  return { x: lane === 0 ? x : rail + (rail - x) / RAIL_RESTITUTION, y: -HALF_LENGTH };
}

/** How far a puck's path passes from a point. */
export function berthOf(path: readonly Point[], point: Point): number {
  const berths = path.slice(1).map((to, k) => {
    const from = path[k];
    const way = heading(from, to);
    const forward = dot(way, { x: point.x - from.x, y: point.y - from.y });
    return distance(along(from, way, clamp(forward, 0, distance(from, to))), point);
  });
  return Math.min(...berths);
}

function strokeAlong(puck: Puck, way: Point, change: number): Stroke {
  const contact = along(puck, way, -CONTACT);
  const speed = puck.vx * way.x + puck.vy * way.y + change / (1 + MALLET_RESTITUTION);
  return { way, speed: Math.max(200, speed), contact, start: along(contact, way, -BACKSWING) };
}

const hasRoom = ({ start }: Stroke): boolean => distance(confine(0, start), start) <= LEEWAY;

/** Whether a push would send the puck at its own goal, straight or along the end rail. */
function endangersGoal(puck: Point, way: Point): boolean {
  if (puck.y > HALF_LENGTH - 2 * CONTACT && way.x * puck.x < 0 && way.y > -0.6) return true;
  return way.y > 0 && Math.abs(puck.x + (way.x * (HALF_LENGTH - puck.y)) / way.y) < HALF_GOAL + 2 * CONTACT;
}

/** Ways to dig out a puck that can't be shot: the more forward the better, and outward first. */
function clearances(puck: Point): Point[] {
  const outward = puck.x < 0 ? -1 : 1;
  return [-1, -0.9, -0.7, -0.4, 0, 0.4, 0.7, 0.9].flatMap((y) => {
    const x = Math.sqrt(1 - y * y) * outward;
    return [
      { x, y },
      { x: -x, y },
    ];
  });
}

const DIG_SPEED = 2200;

/** The stroke that sends the puck toward `aim` at `speed`, or failing room for that, out of where it is. */
export function chooseStroke(puck: Puck, aim: Point, speed: number): Stroke | undefined {
  const velocity = { x: puck.vx, y: puck.vy };
  const wanted = along({ x: 0, y: 0 }, heading(puck, aim), speed);
  const shot = strokeAlong(puck, heading(velocity, wanted), distance(velocity, wanted));
  if (hasRoom(shot)) return shot;
  return clearances(puck)
    .filter((way) => !endangersGoal(puck, way))
    .map((way) => strokeAlong(puck, way, Math.min(DIG_SPEED, Math.max(speed, DIG_SPEED / 2))))
    .find(hasRoom);
}

/** Where to head for on the way to `goal`: there, or beside the puck if that lies in the way. */
export function roundPuck(from: Point, goal: Point, puck: Point): Point {
  const way = heading(from, goal);
  const forward = (puck.x - from.x) * way.x + (puck.y - from.y) * way.y;
  const aside = (puck.y - from.y) * way.x - (puck.x - from.x) * way.y;
  if (forward <= 0 || forward >= distance(from, goal) + CONTACT / 2 || Math.abs(aside) >= BERTH) return goal;
  const across = { x: -way.y, y: way.x };
  // From close by it first steps aside, since the straight way to the puck's flank would graze it.
  const abreast = along(puck, way, forward < 1.5 * BERTH && Math.abs(aside) < CONTACT ? -forward : 0);
  const [near, far] = [-1, 1].map((side) =>
    along(abreast, across, side * (aside < 0 ? -1 : 1) * 1.4 * BERTH),
  );
  return distance(confine(0, near), abreast) >= BERTH ? near : far;
}
