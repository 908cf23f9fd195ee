// In a room drill, x is the yaw to the right and y the pitch downward. The yaw is not wrapped: it grows with each turn.
import { cos, sin } from "@carom/engine";
import type { Point } from "@carom/physics";

/** The wall's units have about this size too, so limits and statistics carry over. */
export const UNITS_PER_DEGREE = 240;
export const FULL_TURN = 360 * UNITS_PER_DEGREE;
export const UNITS_PER_RADIAN = FULL_TURN / (2 * Math.PI);

/** The whole turns, in units, that bring `yaw` nearest to `reference`. */
export const turnsToward = (yaw: number, reference: number): number =>
  FULL_TURN * Math.round((reference - yaw) / FULL_TURN);

const toRadians = (angle: number): number => (angle % FULL_TURN) / UNITS_PER_RADIAN;

/** The cosine of the angle between two directions. It grows as they get closer. */
export function cosineBetween(a: Point, b: Point): number {
  const [pitchA, pitchB] = [toRadians(a.y), toRadians(b.y)];
  return sin(pitchA) * sin(pitchB) + cos(pitchA) * cos(pitchB) * cos(toRadians(a.x - b.x));
}

/** Whether two directions are at most `angle` apart. */
export const isWithinAngle = (a: Point, b: Point, angle: number): boolean =>
  Math.abs(a.y - b.y) <= angle && cosineBetween(a, b) >= cos(toRadians(angle));
