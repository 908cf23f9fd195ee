import { between, pow, type Random } from "@carom/engine";
import { contains, type Point, type Rect } from "@carom/physics";
import { RADIUS } from "./wall.ts";

/** The least room between a target and the area's edge. */
export const MARGIN = RADIUS / 3;
const MAX_REFUSALS = 100;

const FIRST_WAIT_MS = 1000;
const LEAST_WAIT_MS = 250;
const WAIT_KEPT_PER_SECOND = 0.98;

/** When the next target is due, after one that was due at `ms`. */
export function nextDueMs(ms: number): number {
  return ms + Math.max(LEAST_WAIT_MS, FIRST_WAIT_MS * pow(WAIT_KEPT_PER_SECOND, ms / 1000));
}

/** A random place whose centre is on no other target, or none if too many are refused. */
export function findPlace(random: Random, area: Rect, others: readonly Point[]): Point | undefined {
  const inset = RADIUS + MARGIN;
  for (let refusals = 0; refusals < MAX_REFUSALS; refusals++) {
    const place = {
      x: Math.round(between(random, area.x + inset, area.x + area.width - inset)),
      y: Math.round(between(random, area.y + inset, area.y + area.height - inset)),
    };
    if (!others.some(({ x, y }) => contains({ x, y, radius: RADIUS }, place))) return place;
  }
  return undefined;
}
