import type { Random } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { Plan, Setup } from "./drills.ts";
import type { Target } from "./wall.ts";

/** Where the player pointed, and the time of the frame that they saw. */
interface Aim extends Point {
  seenMs: number;
}

/** An aim, with the time of its command. */
interface PathPoint extends Aim {
  at: number;
}

/** A shot at a target: at the nearest one, if it missed. */
export interface Shot {
  /** Where the move began, where the target's centre was, and where the shot fell. */
  from: Point;
  to: Point;
  select: Point;
  /** The aim's path from the shot before to this one, with both. */
  path: readonly PathPoint[];
  target: Target;
  radius: number;
  /** Since the last hit, or since the target came if that was later. */
  ms: number;
  points: number;
}

export interface Drill {
  plan: Plan;
  device: Setup["device"];
  board: string | undefined;
  random: Random;
  /** The time of the last step. */
  nowMs: number;
  /** When the next target is due. It is never rounded to steps. */
  dueMs: number;
  /** Oldest first. One that has gone stays for as long as a shot may still have seen it. */
  targets: Target[];
  /** Absent while no finger is down. */
  aim: Aim | undefined;
  /** The last shot, or the middle of the wall before the first, and every aim since. */
  path: PathPoint[];
  lastHitMs: number;
  score: number;
  fired: number;
  shots: Shot[];
  /** Where each shot fell that ended a trial. */
  counted: Point[];
  /** In tracking, a sample of the places that the aim has held. */
  aimSample: number;
  /** Targets that are done with, and those of them that went unhit. */
  trials: number;
  expired: number;
  lastExpiryMs: number | null;
  /** Each reaction's time, with null for a false start. */
  reactions: (number | null)[];
  onTargetMs: number;
}

export type DrillEvent =
  | { type: "appeared"; target: Target }
  | { type: "expired"; target: Target }
  | ({ type: "hit"; radius: number; points: number; ms: number } & Point)
  | ({ type: "missed" } & Point)
  | { type: "false start" };

/** A shot is judged against a frame that is at most this old. */
export const MAX_LOOK_BACK_MS = 100;
/** In survival this many live targets end the run, and from this many on the player is warned. */
export const FATAL_TARGETS = 10;
export const DANGER_TARGETS = 7;

export function isOver({ plan, targets, nowMs, trials }: Drill): boolean {
  if (plan.count === undefined) return targets.length >= FATAL_TARGETS;
  return nowMs >= (plan.lengthMs ?? Infinity) || trials >= (plan.trials ?? Infinity);
}
