// Lengths are millimetres from the centre spot. Seat 0 defends the goal at positive y.
import { clamp, length } from "@carom/engine";
import type { Handle, Point, World } from "@carom/physics";
import type { TableId } from "./setup.ts";

export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

export const HALF_WIDTH = 520;
export const HALF_LENGTH = 975;
export const CORNER_RADIUS = 170;
export const GOAL_HALF_WIDTH = 150;
export const PUCK_RADIUS = 32;
export const MALLET_RADIUS = 48;

const WIDE_GOAL_HALF_WIDTH = 245;
export const BUMPER_RADIUS = 52;
/** On the centre line, so that a table is the same from both ends. */
const BUMPERS: readonly Point[] = [
  { x: -215, y: 0 },
  { x: 215, y: 0 },
];

/** What differs between the tables. */
export interface Table {
  /** By the seat that defends the goal. */
  goalHalfWidths: readonly number[];
  bumpers: readonly Point[];
}

export function tableOf(id?: TableId): Table {
  return {
    goalHalfWidths: ["wide-red-goal", "wide-blue-goal"].map((wide) =>
      id === wide ? WIDE_GOAL_HALF_WIDTH : GOAL_HALF_WIDTH,
    ),
    bumpers: id === "bumpers" ? BUMPERS : [],
  };
}

export const STANDARD_TABLE: Table = tableOf();

export const RAIL_RESTITUTION = 0.88;
const PUCK_DRAG = 0.3;
const CORNER_WALLS = 12;

/** The sign of y in a seat's half. */
export const sideOf = (seat: Seat): number => (seat === 0 ? 1 : -1);

export const rivalOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** The nearest point at which a mallet is wholly on the table, and wholly in its half. */
export function clampToHalf(seat: Seat, point: Point): Point {
  const side = sideOf(seat);
  const x = clamp(point.x, MALLET_RADIUS - HALF_WIDTH, HALF_WIDTH - MALLET_RADIUS);
  const y = clamp(point.y * side, MALLET_RADIUS, HALF_LENGTH - MALLET_RADIUS);
  const pastX = Math.abs(x) - (HALF_WIDTH - CORNER_RADIUS);
  const pastY = y - (HALF_LENGTH - CORNER_RADIUS);
  const excess =
    pastX > 0 && pastY > 0 ? Math.max(0, 1 - (CORNER_RADIUS - MALLET_RADIUS) / length(pastX, pastY)) : 0;
  return { x: x - Math.sign(x) * pastX * excess, y: (y - pastY * excess) * side };
}

/** Moves a mallet that would overlap a bumper back into its half, until it only touches. */
export function avoidBumpers({ x, y }: Point, bumpers: readonly Point[]): Point {
  const reach = BUMPER_RADIUS + MALLET_RADIUS;
  const bumper = bumpers.find((at) => length(x - at.x, y) < reach);
  return bumper
    ? { x, y: Math.sign(y) * Math.sqrt(reach * reach - (x - bumper.x) * (x - bumper.x)) }
    : { x, y };
}

/** One quarter of the rails: from the centre line, round the corner and the post, into the goal. */
function quarterOutline(goalHalfWidth: number): Point[] {
  const corner = Array.from({ length: CORNER_WALLS + 1 }, (_, k): Point => {
    // Points on a circle without sine or cosine: t is the tangent of half the angle.
    const t = k / CORNER_WALLS;
    return {
      x: HALF_WIDTH - CORNER_RADIUS + (CORNER_RADIUS * (1 - t * t)) / (1 + t * t),
      y: HALF_LENGTH - CORNER_RADIUS + (CORNER_RADIUS * 2 * t) / (1 + t * t),
    };
  });
  const post = { x: goalHalfWidth, y: HALF_LENGTH };
  return [{ x: HALF_WIDTH, y: 0 }, ...corner, post, { x: goalHalfWidth, y: HALF_LENGTH + 4 * PUCK_RADIUS }];
}

export function addPuck(world: World, position: Point): Handle {
  return world.addDisc({ ...position, radius: PUCK_RADIUS, drag: PUCK_DRAG });
}

/** Adds the rails and bumpers. Returns each seat's goal sensor, which the puck touches once it is wholly over the line. */
export function buildTable(world: World, { goalHalfWidths, bumpers }: Table = STANDARD_TABLE): Handle[] {
  for (const at of bumpers) world.addDisc({ ...at, radius: BUMPER_RADIUS, kinematic: true, restitution: 1 });
  return SEATS.map((seat) => {
    const [side, halfWidth] = [sideOf(seat), goalHalfWidths[seat]];
    const outline = quarterOutline(halfWidth);
    for (const mirror of [1, -1]) {
      outline.slice(1).forEach((to, k) => {
        const from = outline[k];
        const ends = { x1: from.x * mirror, y1: from.y * side, x2: to.x * mirror, y2: to.y * side };
        world.addWall({ ...ends, restitution: RAIL_RESTITUTION });
      });
    }
    const y = (HALF_LENGTH + 2 * PUCK_RADIUS) * side;
    return world.addWall({ x1: -halfWidth, y1: y, x2: halfWidth, y2: y, sensor: true });
  });
}
