// Wall coordinates are whole units from the middle of the target area, with y down.
import type { Point, Rect } from "@carom/physics";

/** That of a target of the usual size. */
export const RADIUS = 300;
const DIAMETER = 2 * RADIUS;

/** A smooth to and fro, by `x` and `y` to either side. */
export interface Sway extends Point {
  periodMs: number;
  /** In periods. */
  phase: number;
}

/** It never changes: `x` and `y` are the middle of its sways, and its place is a function of time. */
export interface Target extends Point {
  radius: number;
  /** When it was due, and the step at which it came, on the rules' clock. */
  dueMs: number;
  shownMs: number;
  /** When it goes, if it does. */
  goneMs?: number;
  sways: readonly Sway[];
}

const areaOf = (across: number, high: number): Rect => ({
  x: -across * RADIUS,
  y: -high * RADIUS,
  width: across * DIAMETER,
  height: high * DIAMETER,
});

/** Where targets appear: wide before a camera, and shaped like a phone for a finger. */
export const AREAS = { mouse: areaOf(18, 6), touch: areaOf(6, 11) } as const;

export function placeAt(target: Target, ms: number): Point {
  let { x, y } = target;
  for (const sway of target.sways) {
    // Two parabolas stand in for a sine.
    const turn = 2 * (((ms - target.shownMs) / sway.periodMs + sway.phase) % 1) - 1;
    const swing = 4 * turn * (1 - Math.abs(turn));
    x += sway.x * swing;
    y += sway.y * swing;
  }
  return { x, y };
}

export const isShown = ({ shownMs, goneMs = Infinity }: Target, ms: number): boolean =>
  ms >= shownMs && ms < goneMs;

/** A shot's score on a target, by the ring that it is in. 0 is a miss. */
export function pointsFor(centre: Point, radius: number, shot: Point): number {
  const squared = (centre.x - shot.x) * (centre.x - shot.x) + (centre.y - shot.y) * (centre.y - shot.y);
  return [1, 2, 3].filter((thirds) => 9 * squared <= thirds * thirds * radius * radius).length;
}
