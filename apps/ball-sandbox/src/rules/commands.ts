import { integerSchema, rangeSchema } from "@carom/engine";
import * as v from "valibot";
import { MASS_RANGE, MAX_WALLS, SCENE_IDS } from "./scene-data.ts";
import { createSceneSchema } from "./scene-schema.ts";
import { MAX_GAS_BALLS, settingsSchema } from "./settings.ts";

/** The largest velocity component that an edit may set. */
export const MAX_TYPED_SPEED = 10_000;

const positionFields = { x: rangeSchema(-1e7, 1e7), y: rangeSchema(-1e7, 1e7) };
const reach = rangeSchema(0.01, 1e7);
const typedSpeedSchema = v.optional(rangeSchema(-MAX_TYPED_SPEED, MAX_TYPED_SPEED));

/** `hand` is a pointer's id: several pointers can be down at once. */
export const commandSchema = v.variant("type", [
  v.object({ type: v.literal("open"), scene: v.picklist(SCENE_IDS), tall: v.boolean() }),
  // `layout` is the scene to open, such as one from a file or a link.
  v.object({ type: v.literal("load"), layout: createSceneSchema(({ code }) => code) }),
  v.object({ type: v.literal("adjust"), settings: v.partial(settingsSchema) }),
  v.object({ type: v.literal("count"), count: v.pipe(rangeSchema(0, MAX_GAS_BALLS), v.integer()) }),
  v.object({ type: v.literal("step") }),
  v.object({ type: v.literal("rewind") }),
  v.object({
    type: v.literal("edit"),
    ball: integerSchema,
    changes: v.object({
      mass: v.optional(rangeSchema(...MASS_RANGE)),
      vx: typedSpeedSchema,
      vy: typedSpeedSchema,
    }),
  }),
  v.object({
    type: v.literal("wall"),
    line: v.pipe(v.array(v.object(positionFields)), v.minLength(2), v.maxLength(MAX_WALLS + 1)),
  }),
  v.object({ type: v.literal("erase"), reach, ...positionFields }),
  // The throw tool grabs the nearest ball, or adds one if none is within reach.
  v.object({
    type: v.literal("press"),
    hand: integerSchema,
    tool: v.picklist(["throw", "pour", "attract", "repel"]),
    reach,
    ...positionFields,
  }),
  v.object({ type: v.literal("drag"), hand: integerSchema, ...positionFields }),
  v.object({ type: v.literal("throw"), hand: integerSchema, vx: integerSchema, vy: integerSchema }),
  // A held ball goes on at the velocity that it had when it was grabbed.
  v.object({ type: v.literal("release"), hand: integerSchema }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
