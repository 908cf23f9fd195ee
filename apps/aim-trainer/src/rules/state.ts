import type { Random } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { Plan, Setup } from "./drills.ts";
import type { Target } from "./wall.ts";

/** A shot at a target: at the nearest one, if it missed. */
export interface Shot {
  /** Where the aim set off, where the target's centre was, and where the shot fell. */
  from: Point;
  to: Point;
  select: Point;
  /** Where the aim's first sweep came to rest. */
  landing: Point;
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
  /** Where the player points, and the time of the frame that they saw. Absent while no finger is down. */
  aim: (Point & { seenMs: number }) | undefined;
  /** The aim's path since the last hit, and when that was. */
  path: (Point & { at: number })[];
  lastHitMs: number;
  score: number;
  fired: number;
  shots: Shot[];
  /** Where each shot fell that ended a trial. */
  counted: Point[];
  /** How many aims were taken, and in tracking a sample of their places. */
  aims: number;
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
