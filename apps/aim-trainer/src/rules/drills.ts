// The drills. All share one set of rules, and differ only in their `DrillConfig`.

import { customRoomConfigOf, type RoomConfig, SENSITIVITY_CONFIG, SKILL_CONFIGS } from "./room-drills.ts";
import type { Setup } from "./setup.ts";
import { TARGET_RADIUS } from "./targets.ts";

/** The parameters that make the shared rules play as one drill. */
export interface DrillConfig {
  radius: number;
  /** How many targets are kept on the wall. Survival has no count: targets spawn faster and faster. */
  count?: number;
  placing: "anywhere" | "centre" | "centre and out" | "ring" | "room" | "side to side";
  /** The shortest and longest delay before a target is replaced. */
  waitMs: readonly [number, number];
  lifeMs?: number;
  /** The mean speed in wall units a second, and in `sways` the number of oscillations that add up to the motion. */
  motion?: { speed: number; sways: number };
  /** The run ends at this time or after this many trials, whichever comes first. */
  lengthMs?: number;
  trials?: number;
  scoring: "rings" | "time on target" | "reaction" | "throughput" | "damage" | "sensitivity trials";
  /** Points off for a miss. */
  missCost: number;
  /** Given if the drill is played in the room, and not on the wall. */
  room?: RoomConfig;
}

/** The ring of ISO 9241-411 has this many targets. A sequence goes once round it. */
export const RING_TARGETS = 13;
/** The Fitts test's sequences. `targetScale` is a multiple of `TARGET_RADIUS`. */
export const FITTS_SEQUENCES = [
  { ringRadius: 950, targetScale: 0.62 },
  { ringRadius: 1400, targetScale: 0.62 },
  { ringRadius: 950, targetScale: 0.4 },
  { ringRadius: 1400, targetScale: 0.4 },
] as const;

const BASE_CONFIG: DrillConfig = {
  radius: TARGET_RADIUS,
  count: 1,
  placing: "anywhere",
  waitMs: [0, 0],
  scoring: "rings",
  missCost: 1,
};
const GRID_CONFIG: DrillConfig = { ...BASE_CONFIG, count: 3, lengthMs: 60_000 };

const CONFIGS: Record<Exclude<Setup["mode"], "custom">, DrillConfig> = {
  survival: { ...BASE_CONFIG, count: undefined, missCost: 0 },
  grid: GRID_CONFIG,
  daily: GRID_CONFIG,
  flick: { ...BASE_CONFIG, radius: 240, placing: "centre and out", lengthMs: 45_000 },
  precision: { ...BASE_CONFIG, radius: 135, waitMs: [150, 150], lifeMs: 1500, lengthMs: 30_000 },
  tracking: {
    ...BASE_CONFIG,
    placing: "centre",
    motion: { speed: 2400, sways: 3 },
    lengthMs: 30_000,
    scoring: "time on target",
  },
  reaction: {
    ...BASE_CONFIG,
    radius: 600,
    placing: "centre",
    waitMs: [1200, 3500],
    lifeMs: 1000,
    trials: 9,
    scoring: "reaction",
  },
  fitts: {
    ...BASE_CONFIG,
    placing: "ring",
    lengthMs: 180_000,
    trials: FITTS_SEQUENCES.length * (RING_TARGETS + 1),
    scoring: "throughput",
  },
  ...SKILL_CONFIGS,
  sensitivity: SENSITIVITY_CONFIG,
};

export function drillConfigOf(setup: Setup): DrillConfig {
  if (setup.mode !== "custom") return CONFIGS[setup.mode];
  const { size, count, speed, lifetime, length, room } = setup;
  return {
    ...BASE_CONFIG,
    radius: Math.round(size * TARGET_RADIUS),
    count,
    lifeMs: lifetime > 0 ? Math.max(200, 1000 * lifetime) : undefined,
    motion: speed > 0 ? { speed: 2 * TARGET_RADIUS * speed, sways: 1 } : undefined,
    lengthMs: 1000 * length,
    ...(room && customRoomConfigOf(setup, room)),
  };
}

/** Whether a drill is about staying on one moving target from start to end. */
export function isTracking({ scoring, count, lifeMs, room }: DrillConfig): boolean {
  if (!room) return scoring === "time on target";
  const isEndless = room.health === undefined && lifeMs === undefined;
  return count === 1 && isEndless && room.fire === "held" && room.strafe !== undefined;
}
