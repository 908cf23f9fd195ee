import * as v from "valibot";
import { MAX_BALLS } from "./box.ts";

const whole = v.pipe(v.number(), v.safeInteger());
const place = { x: whole, y: whole };

export const setupSchema = v.object({ mode: v.literal("classic") });

/** `hand` tells apart the pointers that hold balls at the same time. */
export const commandSchema = v.variant("type", [
  v.object({ type: v.literal("add"), count: v.pipe(whole, v.minValue(1), v.maxValue(MAX_BALLS)) }),
  v.object({ type: v.literal("reshuffle") }),
  // Takes the nearest ball, or a new one where none is near.
  v.object({ type: v.literal("grab"), hand: whole, ...place }),
  v.object({ type: v.literal("drag"), hand: whole, ...place }),
  v.object({ type: v.literal("throw"), hand: whole, vx: whole, vy: whole }),
  // Lets the ball go on at the velocity that it had when it was grabbed.
  v.object({ type: v.literal("release"), hand: whole }),
]);

export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
