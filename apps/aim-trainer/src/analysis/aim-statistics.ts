import { distance } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { Shot } from "../rules/state.ts";
import { sweepOf } from "./aim-movement.ts";

export const DIRECTIONS = ["left", "right", "up", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Statistics on how the player aims. Directions are those of the player's screen. */
export interface Habits {
  /** Where each shot near a target landed, in radii from the target's centre. */
  offsets: Point[];
  /** How many first sweeps there were, and how many ended over half a radius past the centre, or short of it. */
  sweeps: number;
  overshoots: number;
  undershoots: number;
  /** The speed of each first-try hit, in target widths a second. */
  speeds: Record<Direction, number[]>;
  hitTimesMs: number[];
}

/** Whether the wall was shown rotated 90° clockwise when a shot was fired. */
export type WasTurned = (shot: Shot) => boolean;

/** A shot further than this from its target is ignored, since it may have been aimed at something else. */
const MAX_OFFSET_RADII = 2.5;

function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** The vector between two wall positions as it appeared on the screen, in units of `size`. */
function screenVectorOf(from: Point, to: Point, size: number, turned: boolean): Point {
  const [x, y] = [(to.x - from.x) / size, (to.y - from.y) / size];
  return turned ? { x: -y, y: x } : { x, y };
}

export function analyse(shots: readonly Shot[], wasTurned?: WasTurned): Habits {
  const habits: Habits = {
    offsets: [],
    sweeps: 0,
    overshoots: 0,
    undershoots: 0,
    speeds: { left: [], right: [], up: [], down: [] },
    hitTimesMs: [],
  };
  for (const shot of shots) {
    const { to, select, radius, ms, points } = shot;
    const turned = wasTurned?.(shot) ?? false;
    if (points > 0) habits.hitTimesMs.push(ms);
    if (distance(to, select) > MAX_OFFSET_RADII * radius) continue;
    habits.offsets.push(screenVectorOf(to, select, radius, turned));
    const sweep = sweepOf(shot);
    if (!sweep) continue;
    habits.sweeps++;
    if (sweep.error > radius / 2) habits.overshoots++;
    if (sweep.error < -radius / 2) habits.undershoots++;
    const movement = screenVectorOf(sweep.start, to, 2 * radius, turned);
    if (points > 0 && ms > 0)
      habits.speeds[directionOf(movement)].push(Math.hypot(movement.x, movement.y) / (ms / 1000));
  }
  return habits;
}
