// The lists of ranked modes and devices are in `boards.ts`, so that the hub can load them without this schema.
import { daySchema, rangeSchema, type Schema } from "@carom/engine";
import * as v from "valibot";
import { DEVICES, SKILL_MODES, type Skill, STANDARD_MODES } from "./boards.ts";

/**
 * A custom drill's ranges and defaults. Size is a multiple of `TARGET_RADIUS`, and speed is in standard target
 * widths a second, or in the room in metres a second.
 */
export const CUSTOM_RANGES = {
  size: { min: 0.2, max: 2, defaultValue: 1 },
  count: { min: 1, max: 9, defaultValue: 3 },
  speed: { min: 0, max: 10, defaultValue: 2 },
  /** In seconds. With 0, a target stays until it is hit. */
  lifetime: { min: 0, max: 10, defaultValue: 0 },
  length: { min: 5, max: 300, defaultValue: 30 },
  /** In degrees. This and `health` apply only in the room. */
  spread: { min: 20, max: 360, defaultValue: 90 },
  /** In hits. With 0, a target never dies. */
  health: { min: 0, max: 30, defaultValue: 1 },
} as const;

export type CustomField = keyof typeof CUSTOM_RANGES;

export const isWholeField = (field: CustomField): boolean => field === "count" || field === "health";

export const MAX_NAME_LENGTH = 30;
/** A name as it is kept: composed, and without stray spaces. */
export const tidyName = (name: string): string => name.normalize().replace(/\s+/g, " ").trim();
export const nameSchema: Schema<string> = v.pipe(
  v.string(),
  v.transform(tidyName),
  v.nonEmpty(),
  v.maxLength(MAX_NAME_LENGTH),
);

export const FIRE_MODES = ["click", "held"] as const;
export const STRAFE_STYLES = ["smooth", "sudden"] as const;

/** Wider than anything that the settings allow. */
const CM_PER_TURN_RANGE = [1e-4, 1e7] as const;

const device = v.optional(v.picklist(DEVICES), "mouse");

type Device = (typeof DEVICES)[number];

/** The options of a custom drill that is played in the room. */
export interface CustomRoom {
  spread: number;
  /** Whether targets stand at several distances. */
  depths: boolean;
  headHeight: boolean;
  health: number;
  fire: (typeof FIRE_MODES)[number];
  strafe: (typeof STRAFE_STYLES)[number];
}

export const DEFAULT_ROOM: CustomRoom = {
  spread: CUSTOM_RANGES.spread.defaultValue,
  depths: true,
  headHeight: false,
  health: CUSTOM_RANGES.health.defaultValue,
  fire: "click",
  strafe: "smooth",
};

export interface CustomSetup extends Record<Exclude<CustomField, keyof CustomRoom>, number> {
  mode: "custom";
  device: Device;
  /** Without it, the drill is played on the wall. */
  room?: CustomRoom;
  /** A drill with a name has a board. */
  name?: string;
}

export type Setup =
  | { mode: (typeof STANDARD_MODES)[number] | Skill; device: Device }
  | { mode: "daily"; device: Device; day?: string }
  /** `cmPerTurn` is the player's own sensitivity, which the trials are spread round. */
  | { mode: "sensitivity"; device: Device; cmPerTurn: number }
  | CustomSetup;

/** What only a page knows. The rules have no messages and no settings. */
interface SetupContext {
  /** Words the refusal of a custom drill's value. */
  describeRange?: (field: CustomField) => string;
  /** The player's sensitivity. */
  cmPerTurn?: () => number;
}

export function createSetupSchema({ describeRange, cmPerTurn = () => 30 }: SetupContext = {}): Schema<Setup> {
  function customFieldSchema(field: CustomField): Schema<number> {
    const { min, max, defaultValue } = CUSTOM_RANGES[field];
    const range = isWholeField(field) ? v.pipe(rangeSchema(min, max), v.integer()) : rangeSchema(min, max);
    return v.optional(describeRange ? v.message(range, () => describeRange(field)) : range, defaultValue);
  }
  const roomSchema = v.object({
    spread: customFieldSchema("spread"),
    depths: v.optional(v.boolean(), DEFAULT_ROOM.depths),
    headHeight: v.optional(v.boolean(), DEFAULT_ROOM.headHeight),
    health: customFieldSchema("health"),
    fire: v.optional(v.picklist(FIRE_MODES), DEFAULT_ROOM.fire),
    strafe: v.optional(v.picklist(STRAFE_STYLES), DEFAULT_ROOM.strafe),
  });
  return v.variant("mode", [
    v.object({ mode: v.picklist([...STANDARD_MODES, ...SKILL_MODES]), device }),
    v.object({ mode: v.literal("daily"), device, day: v.optional(daySchema) }),
    v.object({
      mode: v.literal("sensitivity"),
      device,
      cmPerTurn: v.optional(rangeSchema(...CM_PER_TURN_RANGE), cmPerTurn),
    }),
    v.object({
      mode: v.literal("custom"),
      device,
      size: customFieldSchema("size"),
      count: customFieldSchema("count"),
      speed: customFieldSchema("speed"),
      lifetime: customFieldSchema("lifetime"),
      length: customFieldSchema("length"),
      room: v.optional(roomSchema),
      name: v.optional(nameSchema),
    }),
  ]);
}

/** The setup until the player picks another. */
export const DEFAULT_SETUP: Pick<Setup, "mode"> = { mode: "survival" };
