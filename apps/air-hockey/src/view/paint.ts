import { fillCircle, fillRoundedRect, type Point, strokeCircle, tracePolyline } from "@carom/canvas-renderer";
import { PALETTE } from "@carom/ui";
import {
  BUMPER_RADIUS,
  CORNER_RADIUS,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  SEATS,
  type Seat,
  STANDARD_TABLE,
} from "../rules/table.ts";

export const RAIL_COLOUR = "#2447d6";
const MARKING_COLOUR = "#c3cbee";
const MARKING_WIDTH = 9;
const HOLE_PITCH = 65;
const GOAL_DEPTH = 40;

export const TEAMS = [
  { colour: PALETTE.accent, innerColour: "#c93522", knobColour: "#ff7d62" },
  { colour: RAIL_COLOUR, innerColour: "#1b37b3", knobColour: "#6583ff" },
] as const;

/** The playing surface. A cover may show it shorter than it is. */
export function traceTable(context: CanvasRenderingContext2D, halfLength = HALF_LENGTH): void {
  context.beginPath();
  context.roundRect(-HALF_WIDTH, -halfLength, 2 * HALF_WIDTH, 2 * halfLength, CORNER_RADIUS);
}

export function paintTable(context: CanvasRenderingContext2D, halfLength = HALF_LENGTH): void {
  context.save();
  traceTable(context, halfLength);
  context.fillStyle = PALETTE.white;
  context.fill();
  context.clip();
  for (let y = HOLE_PITCH / 2 - HALF_LENGTH; y < HALF_LENGTH; y += HOLE_PITCH) {
    for (let x = HOLE_PITCH / 2 - HALF_WIDTH; x < HALF_WIDTH; x += HOLE_PITCH)
      fillCircle(context, { x, y }, 3, "#dcdbd8");
  }
  context.fillStyle = MARKING_COLOUR;
  context.fillRect(-HALF_WIDTH, -MARKING_WIDTH / 2, 2 * HALF_WIDTH, MARKING_WIDTH);
  strokeCircle(context, { x: 0, y: 0 }, 150, MARKING_COLOUR, MARKING_WIDTH);
  for (const y of [-halfLength, halfLength])
    strokeCircle(context, { x: 0, y }, 215, MARKING_COLOUR, MARKING_WIDTH);
  context.restore();
}

/** The goals and the bumpers. They are painted after the puck, so that it slides in under a goal. */
export function paintGoals(
  context: CanvasRenderingContext2D,
  halfLength = HALF_LENGTH,
  { goalHalfWidths, bumpers } = STANDARD_TABLE,
): void {
  for (const seat of SEATS) {
    const [halfWidth, y] = [
      goalHalfWidths[seat] + 8,
      seat === 0 ? halfLength - 8 : -halfLength - GOAL_DEPTH + 8,
    ];
    fillRoundedRect(
      context,
      { x: -halfWidth, y, width: 2 * halfWidth, height: GOAL_DEPTH },
      GOAL_DEPTH / 2,
      PALETTE.ink,
    );
  }
  for (const at of bumpers) {
    fillCircle(context, at, BUMPER_RADIUS, PALETTE.ink);
    fillCircle(context, at, BUMPER_RADIUS - 7, "#f5b722");
    strokeCircle(context, at, BUMPER_RADIUS / 2, PALETTE.white, 9);
  }
}

export function paintMallet(
  context: CanvasRenderingContext2D,
  /** The shadow's offset, in radii. It points to the screen's bottom right, however the table is rotated. */
  shadowOffset: Point,
  seat: Seat,
  at: Point,
  radius = MALLET_RADIUS,
): void {
  const { colour, innerColour, knobColour } = TEAMS[seat];
  const shadow = { x: shadowOffset.x * radius, y: shadowOffset.y * radius };
  fillCircle(context, { x: at.x + shadow.x, y: at.y + shadow.y }, radius, "rgb(25 28 43 / 0.16)");
  fillCircle(context, at, radius, colour);
  fillCircle(context, at, 0.72 * radius, innerColour);
  fillCircle(context, { x: at.x - shadow.x / 5, y: at.y - shadow.y / 5 }, 0.48 * radius, knobColour);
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
  tracePolyline(context, points);
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = width;
  context.strokeStyle = `${TEAMS[seat].colour}33`;
  context.stroke();
}
