// Wall coordinates are whole units from the middle of the target area, with y down.
import type { Point, Rect } from "@carom/physics";

export const RADIUS = 300;
const DIAMETER = 2 * RADIUS;

export interface Target extends Point {
  /** When it was due, on the rules' clock. */
  dueMs: number;
}

const areaOf = (across: number, high: number): Rect => ({
  x: -across * RADIUS,
  y: -high * RADIUS,
  width: across * DIAMETER,
  height: high * DIAMETER,
});

/** Where targets appear: wide before a camera, and shaped like a phone for a finger. */
export const AREAS = { mouse: areaOf(18, 6), touch: areaOf(6, 11) } as const;

const squaredDistance = (a: Point, b: Point): number => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** The target that a shot takes, and its points: the one whose centre is nearest, if the shot is on it. */
export function judge(
  targets: readonly Target[],
  shot: Point,
): { target: Target; points: number } | undefined {
  const target = [...targets].sort((a, b) => squaredDistance(a, shot) - squaredDistance(b, shot)).at(0);
  if (!target) return undefined;
  const ring = [1, 2, 3].find(
    (thirds) => 9 * squaredDistance(target, shot) <= thirds * thirds * RADIUS * RADIUS,
  );
  return ring === undefined ? undefined : { target, points: 4 - ring };
}
