import type { Point } from "@carom/physics";
import * as v from "valibot";

const millimetres = v.pipe(v.number(), v.safeInteger());

export const setupSchema = v.object({
  mode: v.picklist(["computer", "two-players"]),
  level: v.optional(v.picklist([1, 2, 3, 4]), 2),
  firstTo: v.optional(v.picklist([7, 10]), 7),
});

/** Sends the seat's mallet toward a place, as fast as a mallet goes unless `speed` asks for less. */
export const commandSchema = v.object({
  type: v.literal("move"),
  x: millimetres,
  y: millimetres,
  speed: v.optional(v.pipe(millimetres, v.minValue(1))),
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;

export function move({ x, y }: Point): Command {
  return { type: "move", x: Math.round(x), y: Math.round(y) };
}
