import type { Random } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { DrillConfig } from "./drills.ts";
import type { Setup } from "./setup.ts";
import type { Target } from "./targets.ts";

/** Where the player pointed, and the time of the frame that they saw. */
interface Aim extends Point {
  seenMs: number;
}

/** An aim, with the time of its command. */
interface PathPoint extends Aim {
  at: number;
}

/** A shot and its target. A miss is assigned to the nearest target. */
export interface Shot {
  /** Where the move began, and where the target's centre was. */
  from: Point;
  to: Point;
  /** Where the shot landed. */
  select: Point;
  /** The aim's path from the previous shot to this one, including both. */
  path: readonly PathPoint[];
  target: Target;
  radius: number;
  /** The time since the last hit, or since the target appeared if that was later. */
  ms: number;
  points: number;
}

/** The state of one run. */
export interface DrillState {
  /** The drill's parameters. They never change during a run. */
  plan: DrillConfig;
  device: Setup["device"];
  board: string | undefined;
  random: Random;
  /** The time of the last step. */
  nowMs: number;
  /** When the next target is due. It is never rounded to steps. */
  dueMs: number;
  /**
   * Oldest first. An expired target stays for `MAX_LOOK_BACK_MS`, since a shot may be judged against an earlier
   * frame.
   */
  targets: Target[];
  /** Absent while no finger is down. */
  aim: Aim | undefined;
  /** The last shot, or the middle of the wall before the first, and every aim since. */
  path: PathPoint[];
  lastHitMs: number;
  score: number;
  /** How many shots were fired, including those that `shots` leaves out. */
  fired: number;
  shots: Shot[];
  /** The position of each shot that ended a trial. */
  trialEndPoints: Point[];
  /** In tracking and held fire, the smallest hash of any aim position so far. See `sampleAim`. */
  aimSample: number;
  /** How many trials have ended, and how many of their targets expired. */
  trials: number;
  expired: number;
  lastExpiryMs: number | null;
  /** Each reaction's time, with null for a false start. */
  reactions: (number | null)[];
  onTargetMs: number;
  /** Only in a drill with held fire. It is replaced, never changed. */
  trigger?: { isHeld: boolean; heldMs: number };
  /** Only in the sensitivity trials: each block's index into `SENSITIVITY_FACTORS`. */
  blockLevels?: readonly number[];
}

export type DrillEvent =
  | { type: "appeared"; target: Target }
  | { type: "expired"; target: Target }
  /** A target in the room took one hit's damage, and lives. Its death is a `hit`. */
  | { type: "damaged"; target: Target }
  | ({ type: "hit"; radius: number; points: number; ms: number } & Point)
  | ({ type: "missed" } & Point)
  | { type: "false start" };

/** A shot is judged against a frame that is at most this old. */
export const MAX_LOOK_BACK_MS = 100;
/** In survival, the numbers of live targets that end the run and that start the warning. */
export const GAME_OVER_TARGETS = 10;
export const WARNING_TARGETS = 7;

/** A still aim sends no commands, so the frame that the player sees is taken to be at most this old. */
export const STILL_AIM_MS = 32;

/** The time of the frame that the current aim is compared with. */
export const seenMsOf = ({ aim, nowMs }: DrillState): number =>
  Math.max(aim?.seenMs ?? 0, nowMs - STILL_AIM_MS);

export function isOver({ plan, targets, nowMs, trials }: DrillState): boolean {
  if (plan.count === undefined) return targets.length >= GAME_OVER_TARGETS;
  return nowMs >= (plan.lengthMs ?? Infinity) || trials >= (plan.trials ?? Infinity);
}
