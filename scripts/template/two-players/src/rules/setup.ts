// The choices that a run starts with.
import * as v from "valibot";

/** In `versus` both seats are people, on one screen or online. */
export const setupSchema = v.object({ mode: v.picklist(["computer", "versus"]) });
export type Setup = v.InferOutput<typeof setupSchema>;

/** The setup until the player picks another. */
export const DEFAULT_SETUP: Pick<Setup, "mode"> = { mode: "computer" };
