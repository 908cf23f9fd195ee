import * as v from "valibot";
import { SCENE_IDS } from "./scene-data.ts";

/** The mode is the built-in scene that the sandbox opens with. */
export const setupSchema = v.object({ mode: v.picklist(SCENE_IDS) });
export type Setup = v.InferOutput<typeof setupSchema>;

/** The setup until the player picks another. */
export const DEFAULT_SETUP: Pick<Setup, "mode"> = { mode: "classic" };
