import { whole } from "@carom/engine";
import type { Point } from "@carom/physics";
import * as v from "valibot";

export const setupSchema = v.object({
  mode: v.picklist(["computer", "two-players"]),
  level: v.optional(v.picklist([1, 2, 3, 4]), 2),
  firstTo: v.optional(v.picklist([7, 10]), 7),
});

/** Sends the seat's mallet toward a place in millimetres, as fast as a mallet goes unless `speed` asks for less. */
export const commandSchema = v.object({
  type: v.literal("move"),
  x: whole,
  y: whole,
  speed: v.optional(v.pipe(whole, v.minValue(1))),
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;

export function move({ x, y }: Point): Command {
  return { type: "move", x: Math.round(x), y: Math.round(y) };
}
