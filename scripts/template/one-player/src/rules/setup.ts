// The choices that a run starts with.
import * as v from "valibot";

export const setupSchema = v.object({ mode: v.literal("classic") });
export type Setup = v.InferOutput<typeof setupSchema>;

/** The setup until the player picks another. */
export const DEFAULT_SETUP: Pick<Setup, "mode"> = { mode: "classic" };
