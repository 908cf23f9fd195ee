import { distance } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { Shot } from "../rules/state.ts";
import { beyond } from "../rules/throughput.ts";
import { RADIUS } from "../rules/wall.ts";

export const DIRECTIONS = ["left", "right", "up", "down"] as const;
type Direction = (typeof DIRECTIONS)[number];

/** What a run's shots say about the hand that made them. */
export interface Habits {
  /** Where each shot that came near fell, in radii from its target's centre. */
  offsets: Point[];
  /** How many first sweeps came to rest over half a radius past the centre, or short of it. */
  overshoots: number;
  undershoots: number;
  /** Each hit's distance over its time, in usual target widths a second, by the way that the aim went. */
  speeds: Record<Direction, number[]>;
  hitTimesMs: number[];
}

/** A shot further off than this many radii may have been meant for anything. */
const NEAR = 2.5;

function directionOf({ from, to }: Shot): Direction {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

export function analyse(shots: readonly Shot[]): Habits {
  const habits: Habits = {
    offsets: [],
    overshoots: 0,
    undershoots: 0,
    speeds: { left: [], right: [], up: [], down: [] },
    hitTimesMs: [],
  };
  shots.forEach((shot, k) => {
    const { from, to, select, radius, ms, points } = shot;
    const offset = { x: (select.x - to.x) / radius, y: (select.y - to.y) / radius };
    const way = distance(from, to);
    if (points > 0) habits.hitTimesMs.push(ms);
    if (Math.hypot(offset.x, offset.y) > NEAR) return;
    habits.offsets.push(offset);
    if (way < 2 * radius) return;
    if (points > 0 && ms > 0) habits.speeds[directionOf(shot)].push(way / (2 * RADIUS) / (ms / 1000));
    // A second shot at a target belongs to the same sweep.
    if (shots[k - 1]?.from === from) return;
    const error = beyond(shot, shot.landing) / radius;
    if (error > 0.5) habits.overshoots++;
    if (error < -0.5) habits.undershoots++;
  });
  return habits;
}
