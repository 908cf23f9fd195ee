// The drills. All share one set of rules, and differ only in their `Plan`.
import { daySchema, rangeSchema, type Schema } from "@carom/engine";
import * as v from "valibot";
import { DEVICES, RANKED_MODES, STANDARD_MODES } from "./boards.ts";
import { TARGET_RADIUS } from "./wall.ts";

/**
 * A custom drill's ranges and defaults. Size is a multiple of `TARGET_RADIUS`, and speed is in standard target
 * widths a second.
 */
export const CUSTOM_RANGES = {
  size: { min: 0.2, max: 2, defaultValue: 1 },
  count: { min: 1, max: 9, defaultValue: 3 },
  speed: { min: 0, max: 10, defaultValue: 2 },
  /** In seconds. With 0, a target stays until it is hit. */
  lifetime: { min: 0, max: 10, defaultValue: 0 },
  length: { min: 5, max: 300, defaultValue: 30 },
} as const;

export type CustomField = keyof typeof CUSTOM_RANGES;

const device = v.optional(v.picklist(DEVICES), "mouse");

export const MODES = [...RANKED_MODES, "custom"] as const;

type Device = (typeof DEVICES)[number];
export type CustomSetup = { mode: "custom"; device: Device } & Record<CustomField, number>;
export type Setup =
  | { mode: (typeof STANDARD_MODES)[number]; device: Device }
  | { mode: "daily"; device: Device; day?: string }
  | CustomSetup;

/** `describeRange` words the refusal of a custom drill's value. It is passed in, since the rules have no messages. */
export function createSetupSchema(describeRange?: (field: CustomField) => string): Schema<Setup> {
  function customFieldSchema(field: CustomField): Schema<number> {
    const { min, max, defaultValue } = CUSTOM_RANGES[field];
    const range = field === "count" ? v.pipe(rangeSchema(min, max), v.integer()) : rangeSchema(min, max);
    return v.optional(describeRange ? v.message(range, () => describeRange(field)) : range, defaultValue);
  }
  return v.variant("mode", [
    v.object({ mode: v.picklist(STANDARD_MODES), device }),
    v.object({ mode: v.literal("daily"), device, day: v.optional(daySchema) }),
    v.object({
      mode: v.literal("custom"),
      device,
      size: customFieldSchema("size"),
      count: customFieldSchema("count"),
      speed: customFieldSchema("speed"),
      lifetime: customFieldSchema("lifetime"),
      length: customFieldSchema("length"),
    }),
  ]);
}

/** The parameters that make the shared rules play as one drill. */
export interface Plan {
  radius: number;
  /** How many targets are kept on the wall. Survival has no count: targets spawn faster and faster. */
  count?: number;
  placing: "anywhere" | "centre" | "centre and out" | "ring";
  /** The shortest and longest delay before a target is replaced. */
  waitMs: readonly [number, number];
  lifeMs?: number;
  /** The mean speed in wall units a second, and how many oscillations (`Sway`) add up to the motion. */
  motion?: { speed: number; sways: number };
  /** The run ends at this time or after this many trials, whichever comes first. */
  lengthMs?: number;
  trials?: number;
  scoring: "rings" | "time on target" | "reaction" | "throughput";
  /** Points off for a miss. */
  missCost: number;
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

const BASE_PLAN: Plan = {
  radius: TARGET_RADIUS,
  count: 1,
  placing: "anywhere",
  waitMs: [0, 0],
  scoring: "rings",
  missCost: 1,
};
const GRID_PLAN: Plan = { ...BASE_PLAN, count: 3, lengthMs: 60_000 };

const PLANS: Record<Exclude<Setup["mode"], "custom">, Plan> = {
  survival: { ...BASE_PLAN, count: undefined, missCost: 0 },
  grid: GRID_PLAN,
  daily: GRID_PLAN,
  flick: { ...BASE_PLAN, radius: 240, placing: "centre and out", lengthMs: 45_000 },
  precision: { ...BASE_PLAN, radius: 135, waitMs: [150, 150], lifeMs: 1500, lengthMs: 30_000 },
  tracking: {
    ...BASE_PLAN,
    placing: "centre",
    motion: { speed: 2400, sways: 3 },
    lengthMs: 30_000,
    scoring: "time on target",
  },
  reaction: {
    ...BASE_PLAN,
    radius: 600,
    placing: "centre",
    waitMs: [1200, 3500],
    lifeMs: 1000,
    trials: 9,
    scoring: "reaction",
  },
  fitts: {
    ...BASE_PLAN,
    placing: "ring",
    lengthMs: 180_000,
    trials: FITTS_SEQUENCES.length * (RING_TARGETS + 1),
    scoring: "throughput",
  },
};

export function planOf(setup: Setup): Plan {
  if (setup.mode !== "custom") return PLANS[setup.mode];
  const { size, count, speed, lifetime, length } = setup;
  return {
    ...BASE_PLAN,
    radius: Math.round(size * TARGET_RADIUS),
    count,
    lifeMs: lifetime > 0 ? Math.max(200, 1000 * lifetime) : undefined,
    motion: speed > 0 ? { speed: 2 * TARGET_RADIUS * speed, sways: 1 } : undefined,
    lengthMs: 1000 * length,
  };
}
