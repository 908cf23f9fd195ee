import { whole, within } from "@carom/engine";
import * as v from "valibot";
import { layoutSchema, MASSES, MAX_WALLS, SCENE_IDS } from "./layout.ts";
import { MAX_GAS, settingsSchema } from "./settings.ts";

/** The most that can be typed for a part of a velocity. */
export const MAX_TYPED_SPEED = 10_000;

const place = { x: within(-1e7, 1e7), y: within(-1e7, 1e7) };
const reach = within(0.01, 1e7);
const typedSpeed = v.optional(within(-MAX_TYPED_SPEED, MAX_TYPED_SPEED));

export const setupSchema = v.object({ mode: v.picklist(SCENE_IDS) });

/** `hand` tells apart the pointers that are down at the same time. */
export const commandSchema = v.variant("type", [
  v.object({ type: v.literal("open"), scene: v.picklist(SCENE_IDS), tall: v.boolean() }),
  v.object({ type: v.literal("load"), layout: layoutSchema }),
  v.object({ type: v.literal("adjust"), settings: v.partial(settingsSchema) }),
  v.object({ type: v.literal("count"), count: v.pipe(within(0, MAX_GAS), v.integer()) }),
  v.object({ type: v.literal("step") }),
  v.object({ type: v.literal("rewind") }),
  v.object({
    type: v.literal("edit"),
    ball: whole,
    changes: v.object({ mass: v.optional(within(...MASSES)), vx: typedSpeed, vy: typedSpeed }),
  }),
  v.object({
    type: v.literal("wall"),
    line: v.pipe(v.array(v.object(place)), v.minLength(2), v.maxLength(MAX_WALLS + 1)),
  }),
  v.object({ type: v.literal("erase"), reach, ...place }),
  // Throwing takes the nearest ball, or a new one where none is near.
  v.object({
    type: v.literal("press"),
    hand: whole,
    tool: v.picklist(["throw", "pour", "attract", "repel"]),
    reach,
    ...place,
  }),
  v.object({ type: v.literal("drag"), hand: whole, ...place }),
  v.object({ type: v.literal("throw"), hand: whole, vx: whole, vy: whole }),
  // A held ball goes on at the velocity that it had when it was grabbed.
  v.object({ type: v.literal("release"), hand: whole }),
]);

export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
