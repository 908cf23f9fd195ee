import { fillCircle, fillRounded, type Point, strokeCircle, traceLine } from "@carom/canvas-renderer";
import { PALETTE } from "@carom/shell";
import {
  CORNER_RADIUS,
  HALF_GOAL,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  type Seat,
} from "../rules/table.ts";

export const RAIL_COLOUR = "#2447d6";
const MARKINGS = "#c3cbee";
const MARKING_WIDTH = 9;
const HOLE_PITCH = 65;
const MOUTH_DEPTH = 40;

export const TEAMS = [
  { name: "Red", colour: PALETTE.accent, well: "#c93522", knob: "#ff7d62" },
  { name: "Blue", colour: RAIL_COLOUR, well: "#1b37b3", knob: "#6583ff" },
] as const;

/** The playing surface. A cover may show it shorter than it is. */
export function traceIce(context: CanvasRenderingContext2D, halfLength = HALF_LENGTH): void {
  context.beginPath();
  context.roundRect(-HALF_WIDTH, -halfLength, 2 * HALF_WIDTH, 2 * halfLength, CORNER_RADIUS);
}

export function paintTable(context: CanvasRenderingContext2D, halfLength = HALF_LENGTH): void {
  context.save();
  traceIce(context, halfLength);
  context.fillStyle = PALETTE.white;
  context.fill();
  context.clip();
  for (let y = HOLE_PITCH / 2 - HALF_LENGTH; y < HALF_LENGTH; y += HOLE_PITCH) {
    for (let x = HOLE_PITCH / 2 - HALF_WIDTH; x < HALF_WIDTH; x += HOLE_PITCH)
      fillCircle(context, { x, y }, 3, "#dcdbd8");
  }
  context.fillStyle = MARKINGS;
  context.fillRect(-HALF_WIDTH, -MARKING_WIDTH / 2, 2 * HALF_WIDTH, MARKING_WIDTH);
  strokeCircle(context, { x: 0, y: 0 }, 150, MARKINGS, MARKING_WIDTH);
  for (const y of [-halfLength, halfLength]) strokeCircle(context, { x: 0, y }, 215, MARKINGS, MARKING_WIDTH);
  context.restore();
}

/** The goals' mouths go over the puck, which slides in under them. */
export function paintMouths(context: CanvasRenderingContext2D, halfLength = HALF_LENGTH): void {
  for (const y of [-halfLength - MOUTH_DEPTH + 8, halfLength - 8]) {
    const mouth = { x: -HALF_GOAL - 8, y, width: 2 * HALF_GOAL + 16, height: MOUTH_DEPTH };
    fillRounded(context, mouth, MOUTH_DEPTH / 2, PALETTE.ink);
  }
}

export function paintMallet(
  context: CanvasRenderingContext2D,
  /** Where its shadow falls, in radii: to the screen's bottom right, however the table is turned. */
  down: Point,
  seat: Seat,
  at: Point,
  radius = MALLET_RADIUS,
): void {
  const { colour, well, knob } = TEAMS[seat];
  const fall = { x: down.x * radius, y: down.y * radius };
  fillCircle(context, { x: at.x + fall.x, y: at.y + fall.y }, radius, "rgb(25 28 43 / 0.16)");
  fillCircle(context, at, radius, colour);
  fillCircle(context, at, 0.72 * radius, well);
  fillCircle(context, { x: at.x - fall.x / 5, y: at.y - fall.y / 5 }, 0.48 * radius, knob);
}

export function paintPuck(context: CanvasRenderingContext2D, at: Point, radius = PUCK_RADIUS): void {
  fillCircle(context, at, radius, PALETTE.ink);
  fillCircle(context, at, 0.6 * radius, "#3a3f58");
}

/** A trail in the colour of whoever hit the puck last. */
export function paintTrail(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  seat: Seat,
  width = 1.5 * PUCK_RADIUS,
): void {
  traceLine(context, points);
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = width;
  context.strokeStyle = `${TEAMS[seat].colour}33`;
  context.stroke();
}
