// The geometry behind the computer's shots and movement. It all assumes seat 0, whose goal is at positive y.
import { clamp, distance } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { Lane } from "./computer-skills.ts";
import { MALLET_RESTITUTION } from "./mallet.ts";
import {
  clampToHalf,
  GOAL_HALF_WIDTH,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  RAIL_RESTITUTION,
} from "./table.ts";
import type { PuckState } from "./trajectory.ts";

/** The distance between the centres of a mallet and a puck that touch. */
export const CONTACT_DISTANCE = MALLET_RADIUS + PUCK_RADIUS;
/** How far behind the contact point a stroke starts. */
const BACKSWING_MM = 55;
/** A stroke is rejected if a rail displaces its start by more than this. */
const MAX_BACKSWING_SHIFT_MM = 35;
/** The distance that the mallet keeps from a puck that it doesn't mean to hit. */
const AVOID_DISTANCE = CONTACT_DISTANCE + 18;

/** A planned hit: the mallet's direction and speed, and its positions at contact and at the start of the swing. */
export interface Stroke {
  direction: Point;
  speed: number;
  contact: Point;
  start: Point;
}

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

export const pointAlong = (from: Point, direction: Point, amount: number): Point => ({
  x: from.x + direction.x * amount,
  y: from.y + direction.y * amount,
});

/** The unit vector from one point to another, or zero if they are the same. */
export function directionTo(from: Point, to: Point): Point {
  const gap = distance(from, to) || 1;
  return { x: (to.x - from.x) / gap, y: (to.y - from.y) / gap };
}

/**
 * The point to aim at so that the puck crosses the far goal line at `x`. A bank shot allows for the sideways speed
 * that is lost at the rail.
 */
export function aimPointOf(lane: Lane, x: number): Point {
  const rail = lane * (HALF_WIDTH - PUCK_RADIUS);
  return { x: lane === 0 ? x : rail + (rail - x) / RAIL_RESTITUTION, y: -HALF_LENGTH };
}

/** The shortest distance between a puck's path and a point. */
export function distanceToPath(path: readonly Point[], point: Point): number {
  const distances = path.slice(1).map((to, k) => {
    const from = path[k];
    const direction = directionTo(from, to);
    const forward = dot(direction, { x: point.x - from.x, y: point.y - from.y });
    return distance(pointAlong(from, direction, clamp(forward, 0, distance(from, to))), point);
  });
  return Math.min(...distances);
}

function strokeAlong(puck: PuckState, direction: Point, speedChange: number): Stroke {
  const contact = pointAlong(puck, direction, -CONTACT_DISTANCE);
  const speed = puck.vx * direction.x + puck.vy * direction.y + speedChange / (1 + MALLET_RESTITUTION);
  return {
    direction,
    speed: Math.max(200, speed),
    contact,
    start: pointAlong(contact, direction, -BACKSWING_MM),
  };
}

const hasRoom = ({ start }: Stroke): boolean =>
  distance(clampToHalf(0, start), start) <= MAX_BACKSWING_SHIFT_MM;

/** Whether a push would send the puck at its own goal, straight or along the end rail. */
function risksOwnGoal(puck: Point, direction: Point): boolean {
  if (puck.y > HALF_LENGTH - 2 * CONTACT_DISTANCE && direction.x * puck.x < 0 && direction.y > -0.6)
    return true;
  return (
    direction.y > 0 &&
    Math.abs(puck.x + (direction.x * (HALF_LENGTH - puck.y)) / direction.y) <
      GOAL_HALF_WIDTH + 2 * CONTACT_DISTANCE
  );
}

/**
 * Directions in which to clear a puck that can't be shot, best first: the most forward, then toward the side rail.
 */
function clearingDirectionsOf(puck: Point): Point[] {
  const outward = puck.x < 0 ? -1 : 1;
  return [-1, -0.9, -0.7, -0.4, 0, 0.4, 0.7, 0.9].flatMap((y) => {
    const x = Math.sqrt(1 - y * y) * outward;
    return [
      { x, y },
      { x: -x, y },
    ];
  });
}

const CLEARING_SPEED = 2200;

/**
 * The stroke that sends the puck toward `aim` at `speed`. With no room for that swing, a stroke that just clears
 * the puck.
 */
export function chooseStroke(puck: PuckState, aim: Point, speed: number): Stroke | undefined {
  const velocity = { x: puck.vx, y: puck.vy };
  const wantedVelocity = pointAlong({ x: 0, y: 0 }, directionTo(puck, aim), speed);
  const shot = strokeAlong(puck, directionTo(velocity, wantedVelocity), distance(velocity, wantedVelocity));
  if (hasRoom(shot)) return shot;
  return clearingDirectionsOf(puck)
    .filter((direction) => !risksOwnGoal(puck, direction))
    .map((direction) =>
      strokeAlong(puck, direction, Math.min(CLEARING_SPEED, Math.max(speed, CLEARING_SPEED / 2))),
    )
    .find(hasRoom);
}

/** The next waypoint on the way to `target`: the target itself, or a point beside the puck if that is in the way. */
export function steerAroundPuck(from: Point, target: Point, puck: Point): Point {
  const direction = directionTo(from, target);
  const forward = (puck.x - from.x) * direction.x + (puck.y - from.y) * direction.y;
  const lateral = (puck.y - from.y) * direction.x - (puck.x - from.x) * direction.y;
  if (
    forward <= 0 ||
    forward >= distance(from, target) + CONTACT_DISTANCE / 2 ||
    Math.abs(lateral) >= AVOID_DISTANCE
  )
    return target;
  const normal = { x: -direction.y, y: direction.x };
  // Close to the puck, step sideways first: a straight line to the point beside it would touch the puck.
  const detourCentre = pointAlong(
    puck,
    direction,
    forward < 1.5 * AVOID_DISTANCE && Math.abs(lateral) < CONTACT_DISTANCE ? -forward : 0,
  );
  const [near, far] = [-1, 1].map((side) =>
    pointAlong(detourCentre, normal, side * (lateral < 0 ? -1 : 1) * 1.4 * AVOID_DISTANCE),
  );
  return distance(clampToHalf(0, near), detourCentre) >= AVOID_DISTANCE ? near : far;
}
