import * as v from "valibot";

/** A schema for a whole number, such as a rounded coordinate. */
export const integerSchema: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger());

/** A schema for a number from `min` to `max`. */
export function rangeSchema(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}
