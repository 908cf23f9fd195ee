// The drills, as data over one set of rules.
import { daySchema, within } from "@carom/engine";
import * as v from "valibot";
import { RADIUS } from "./wall.ts";

/** A custom drill's ranges, with its defaults. Size is a share of the usual; speed is in those widths a second. */
export const CUSTOM = {
  size: { min: 0.2, max: 2, usual: 1 },
  count: { min: 1, max: 9, usual: 3 },
  speed: { min: 0, max: 10, usual: 2 },
  /** In seconds. With 0 a target stays. */
  lifetime: { min: 0, max: 10, usual: 0 },
  length: { min: 5, max: 300, usual: 30 },
} as const;

function ranged(field: keyof typeof CUSTOM): v.GenericSchema<unknown, number> {
  const { min, max, usual } = CUSTOM[field];
  return v.optional(within(min, max), usual);
}

const device = v.optional(v.picklist(["mouse", "touch"]), "mouse");

const STOCK = ["survival", "grid", "flick", "precision", "tracking", "reaction", "fitts"] as const;
export const MODES = [...STOCK, "daily", "custom"] as const;

export const setupSchema = v.variant("mode", [
  v.object({ mode: v.picklist(STOCK), device }),
  v.object({ mode: v.literal("daily"), device, day: v.optional(daySchema) }),
  v.object({
    mode: v.literal("custom"),
    device,
    size: ranged("size"),
    count: v.pipe(ranged("count"), v.integer()),
    speed: ranged("speed"),
    lifetime: ranged("lifetime"),
    length: ranged("length"),
  }),
]);
export type Setup = v.InferOutput<typeof setupSchema>;
export type CustomSetup = Extract<Setup, { mode: "custom" }>;

export interface Plan {
  radius: number;
  /** How many targets are kept on the wall. Without it they come ever faster, until there are too many. */
  count?: number;
  placing: "anywhere" | "centre" | "centre and out" | "ring";
  /** The least and most wait for a target that is missing. */
  waitMs: readonly [number, number];
  lifeMs?: number;
  /** Mean units a second, and in how many sways that are laid over each other. */
  motion?: { speed: number; sways: number };
  /** It ends after so long, or so many trials, whichever comes first. */
  lengthMs?: number;
  trials?: number;
  scoring: "rings" | "time on target" | "reaction" | "throughput";
  /** Points off for a miss. */
  missCost: number;
}

/** The ring of ISO 9241-411 has this many targets. A sequence goes once round it. */
export const RING_TARGETS = 13;
/** Each sequence's ring radius, and its targets' size. */
export const SEQUENCES = [
  { reach: 950, size: 0.62 },
  { reach: 1400, size: 0.62 },
  { reach: 950, size: 0.4 },
  { reach: 1400, size: 0.4 },
] as const;

const PLAIN: Plan = {
  radius: RADIUS,
  count: 1,
  placing: "anywhere",
  waitMs: [0, 0],
  scoring: "rings",
  missCost: 1,
};
const GRID: Plan = { ...PLAIN, count: 3, lengthMs: 60_000 };

const PLANS: Record<Exclude<Setup["mode"], "custom">, Plan> = {
  survival: { ...PLAIN, count: undefined, missCost: 0 },
  grid: GRID,
  daily: GRID,
  flick: { ...PLAIN, radius: 240, placing: "centre and out", lengthMs: 45_000 },
  precision: { ...PLAIN, radius: 135, waitMs: [150, 150], lifeMs: 1500, lengthMs: 30_000 },
  tracking: {
    ...PLAIN,
    placing: "centre",
    motion: { speed: 2400, sways: 3 },
    lengthMs: 30_000,
    scoring: "time on target",
  },
  reaction: {
    ...PLAIN,
    radius: 600,
    placing: "centre",
    waitMs: [1200, 3500],
    lifeMs: 1000,
    trials: 9,
    scoring: "reaction",
  },
  fitts: {
    ...PLAIN,
    placing: "ring",
    lengthMs: 180_000,
    trials: SEQUENCES.length * (RING_TARGETS + 1),
    scoring: "throughput",
  },
};

export function planOf(setup: Setup): Plan {
  if (setup.mode !== "custom") return PLANS[setup.mode];
  const { size, count, speed, lifetime, length } = setup;
  return {
    ...PLAIN,
    radius: Math.round(size * RADIUS),
    count,
    lifeMs: lifetime > 0 ? Math.max(200, 1000 * lifetime) : undefined,
    motion: speed > 0 ? { speed: 2 * RADIUS * speed, sways: 1 } : undefined,
    lengthMs: 1000 * length,
  };
}

export function boardOf(setup: Setup): string | undefined {
  if (setup.mode === "custom") return undefined;
  const name = setup.mode === "daily" ? setup.day && `daily-${setup.day}` : setup.mode;
  return name && (setup.device === "touch" ? `${name}-touch` : name);
}
