// Wall coordinates are whole units from the middle of the target area, with y down.
import type { Point, Rect } from "@carom/physics";

/** The radius of a standard target. */
export const TARGET_RADIUS = 300;
const TARGET_DIAMETER = 2 * TARGET_RADIUS;

/** One oscillation of a moving target, with amplitudes `x` and `y`. */
export interface Sway extends Point {
  periodMs: number;
  /** In periods. */
  phase: number;
}

/** Immutable. `x` and `y` are the centre of its sways, and `placeAt` gives its position at any time. */
export interface Target extends Point {
  radius: number;
  /** When it was due, and the time of the step in which it appeared. */
  dueMs: number;
  shownMs: number;
  /** When it expires, if it does. */
  goneMs?: number;
  sways: readonly Sway[];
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
export function placeAt(target: Target, ms: number): Point {
  let { x, y } = target;
  for (const sway of target.sways) {
    // Two parabolas approximate a sine, since `Math.sin` differs between browsers.
    const cycle = 2 * (((ms - target.shownMs) / sway.periodMs + sway.phase) % 1) - 1;
    const offset = 4 * cycle * (1 - Math.abs(cycle));
    x += sway.x * offset;
    y += sway.y * offset;
  }
  return { x, y };
}

export const isShown = ({ shownMs, goneMs = Infinity }: Target, ms: number): boolean =>
  ms >= shownMs && ms < goneMs;

/** A shot's score on a target, by the ring that it is in. 0 is a miss. */
export function pointsFor(centre: Point, radius: number, shot: Point): number {
  const distanceSquared =
    (centre.x - shot.x) * (centre.x - shot.x) + (centre.y - shot.y) * (centre.y - shot.y);
  return [1, 2, 3].filter((thirds) => 9 * distanceSquared <= thirds * thirds * radius * radius).length;
}
