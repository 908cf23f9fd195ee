// The hub imports this file through the manifest, so it must not import the rest of the rules.
import * as v from "valibot";

/** The computer's levels, from the easiest. */
export const LEVELS = [1, 2, 3, 4] as const;
/** The numbers of goals that a match can be played to. */
export const GOAL_TARGETS = [7, 10] as const;

export type Level = (typeof LEVELS)[number];

export const setupSchema = v.object({
  mode: v.picklist(["computer", "two-players"]),
  level: v.optional(v.picklist(LEVELS), 2),
  firstTo: v.optional(v.picklist(GOAL_TARGETS), 7),
});
export type Setup = v.InferOutput<typeof setupSchema>;

/** The setup until the player picks another. */
export const DEFAULT_SETUP: Pick<Setup, "mode"> = { mode: "computer" };
