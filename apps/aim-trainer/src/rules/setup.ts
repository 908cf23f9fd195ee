// The lists of ranked modes and devices are in `boards.ts`, so that the hub can load them without this schema.
import { daySchema, rangeSchema, type Schema } from "@carom/engine";
import * as v from "valibot";
import { DEVICES, RANKED_MODES, STANDARD_MODES } from "./boards.ts";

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

/** The setup until the player picks another. */
export const DEFAULT_SETUP: Pick<Setup, "mode"> = { mode: "survival" };
