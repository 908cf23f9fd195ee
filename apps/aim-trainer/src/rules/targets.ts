// Wall coordinates are whole units from the middle of the target area, with y down. `angles.ts` has the room's.
import type { Point, Rect } from "@carom/physics";
import { type Strafe, strafeOffsetAt } from "./strafe.ts";

/** The radius of a standard target. */
export const TARGET_RADIUS = 300;
const TARGET_DIAMETER = 2 * TARGET_RADIUS;

/** One oscillation of a moving target, with amplitudes `x` and `y`. */
export interface Oscillation extends Point {
  periodMs: number;
  /** In periods. */
  phase: number;
}

/** Immutable. `x` and `y` are the centre of its motion, and `positionAt` gives its position at any time. */
export interface Target extends Point {
  radius: number;
  /** When it was due, and the time of the step in which it appeared. */
  dueMs: number;
  shownMs: number;
  /** The time at which it expires. Absent if it stays until it is hit. */
  goneMs?: number;
  /** The oscillations that add up to its motion. Empty for a still target. */
  sways: readonly Oscillation[];
  /** The rest is given only in the room. `distance` is in metres along the floor. */
  distance?: number;
  strafe?: Strafe;
  /** In milliseconds of held fire. A target that takes damage is replaced by a copy. */
  damage?: number;
}

const areaOf = (targetsWide: number, targetsHigh: number): Rect => ({
  x: -targetsWide * TARGET_RADIUS,
  y: -targetsHigh * TARGET_RADIUS,
  width: targetsWide * TARGET_DIAMETER,
  height: targetsHigh * TARGET_DIAMETER,
});

/** Where targets appear: a wide area for the mouse, and one shaped like a phone for touch. */
export const AREAS = { mouse: areaOf(18, 6), touch: areaOf(6, 11) } as const;

/** The position of a target's centre at a time. */
export function positionAt(target: Target, ms: number): Point {
  let { x, y } = target;
  if (target.strafe) x += strafeOffsetAt(target.strafe, ms - target.shownMs);
  for (const oscillation of target.sways) {
    // Two parabolas approximate a sine, since `Math.sin` differs between browsers.
    const cycle = 2 * (((ms - target.shownMs) / oscillation.periodMs + oscillation.phase) % 1) - 1;
    const offset = 4 * cycle * (1 - Math.abs(cycle));
    x += oscillation.x * offset;
    y += oscillation.y * offset;
  }
  return { x, y };
}

export const isShown = ({ shownMs, goneMs = Infinity }: Target, ms: number): boolean =>
  ms >= shownMs && ms < goneMs;
