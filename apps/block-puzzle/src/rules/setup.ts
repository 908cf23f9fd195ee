import { daySchema, rangeSchema } from "@carom/engine";
import * as v from "valibot";
import { LEVELS } from "./levels.ts";
import { LARGE_VARIANT, SMALL_VARIANT } from "./modes.ts";
import { positionSchema } from "./position-text.ts";

/** In the order of the menu. Levels have a page of their own. */
export const MODES = ["classic", "compact", "daily", "relaxed"] as const;
export const RELAXED_SIZES = [9, 12] as const;

const anySizePositionSchema = v.lazy((input) =>
  positionSchema(
    v.is(v.object({ board: v.pipe(v.array(v.unknown()), v.length(12)) }), input)
      ? LARGE_VARIANT
      : SMALL_VARIANT,
  ),
);

export const setupSchema = v.variant("mode", [
  v.object({ mode: v.literal("classic"), position: v.optional(positionSchema(LARGE_VARIANT)) }),
  v.object({ mode: v.literal("compact"), position: v.optional(positionSchema(SMALL_VARIANT)) }),
  v.object({
    mode: v.literal("daily"),
    day: v.optional(daySchema),
    position: v.optional(positionSchema(SMALL_VARIANT)),
  }),
  v.object({
    mode: v.literal("relaxed"),
    size: v.optional(v.picklist(RELAXED_SIZES), 9),
    position: v.optional(anySizePositionSchema),
  }),
  v.object({
    mode: v.literal("level"),
    level: v.optional(v.pipe(rangeSchema(1, LEVELS.length), v.integer()), 1),
    position: v.optional(v.never()),
  }),
]);
export type Setup = v.InferOutput<typeof setupSchema>;
