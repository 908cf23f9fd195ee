import { integerSchema } from "@carom/engine";
import type { Point } from "@carom/physics";
import * as v from "valibot";

/** Moves the seat's mallet toward a point, in millimetres. It goes at full speed, unless `speed` is lower. */
export const commandSchema = v.object({
  type: v.literal("move"),
  x: integerSchema,
  y: integerSchema,
  speed: v.optional(v.pipe(integerSchema, v.minValue(1))),
});

export type Command = v.InferOutput<typeof commandSchema>;

export function move({ x, y }: Point): Command {
  return { type: "move", x: Math.round(x), y: Math.round(y) };
}
