// The hub imports this file through the manifest, so it must not import the rest of the rules.
import * as v from "valibot";

/** The computer's levels, from the easiest. */
export const LEVELS = [1, 2, 3, 4] as const;
/** The numbers of goals that a match can be played to. */
export const GOAL_TARGETS = [7, 10] as const;

/** The tables other than the standard one. A wide goal is a handicap for the side that defends it. */
export const TABLE_IDS = ["two-pucks", "bumpers", "wide-red-goal", "wide-blue-goal"] as const;
export const TRICK_COUNT = 10;

export type TableId = (typeof TABLE_IDS)[number];
export type Level = (typeof LEVELS)[number];

export const setupSchema = v.object({
  mode: v.picklist(["computer", "two-players", "trick"]),
  level: v.optional(v.picklist(LEVELS), 2),
  firstTo: v.optional(v.picklist(GOAL_TARGETS), 7),
  /** Without it, the table is the standard one. */
  table: v.optional(v.picklist(TABLE_IDS)),
  /** The number of a trick shot, from 1. Only the mode `trick` uses it, and that uses no other field. */
  trick: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TRICK_COUNT))),
});
export type Setup = v.InferOutput<typeof setupSchema>;

/** The setup until the player picks another: the foot of the ladder. */
export const DEFAULT_SETUP: Pick<Setup, "mode" | "level"> = { mode: "computer", level: 1 };
