// The parts of a cross-shaped crosshair. Sizes are in CSS pixels, and a size of 0 leaves a part out.
import { rangeSchema } from "@carom/engine";
import * as v from "valibot";

/** They cover Valorant's ranges. */
export const CROSS_RANGES = {
  length: { min: 0, max: 24 },
  gap: { min: 0, max: 40 },
  thickness: { min: 0, max: 10 },
  dot: { min: 0, max: 6 },
  outline: { min: 0, max: 6 },
} as const;

const sizeSchema = (part: keyof typeof CROSS_RANGES): v.GenericSchema<number> =>
  rangeSchema(CROSS_RANGES[part].min, CROSS_RANGES[part].max);
const opacitySchema = rangeSchema(0, 1);

/** Four lines round the centre. `gap` is the distance from the centre to each. */
export interface CrossLines {
  length: number;
  verticalLength: number;
  gap: number;
  thickness: number;
  opacity: number;
}

export interface Cross {
  inner: CrossLines;
  /** A second set of lines. Only a pasted code gives one. */
  outer?: CrossLines;
  dot: number;
  dotOpacity: number;
  outline: number;
  outlineOpacity: number;
}

const linesSchema = v.object({
  length: sizeSchema("length"),
  verticalLength: sizeSchema("length"),
  gap: sizeSchema("gap"),
  thickness: sizeSchema("thickness"),
  opacity: opacitySchema,
});

export const crossSchema: v.GenericSchema<Cross> = v.object({
  inner: linesSchema,
  outer: v.optional(linesSchema),
  dot: sizeSchema("dot"),
  dotOpacity: opacitySchema,
  outline: sizeSchema("outline"),
  outlineOpacity: opacitySchema,
});

/** The cross of a player who has set only its size. */
export function plainCrossOf(size: number): Cross {
  const gap = Math.round(0.4 * size) - 1;
  const length = Math.round(size) + 1 - gap;
  return {
    inner: { length, verticalLength: length, gap, thickness: 2, opacity: 1 },
    dot: 0,
    dotOpacity: 1,
    outline: 1,
    outlineOpacity: 1,
  };
}
