import { Preference } from "@carom/shell";
import * as v from "valibot";

export const SENSITIVITY = { min: 0.05, max: 8 } as const;
/** At sensitivity 1: the scale of Counter-Strike and Apex Legends. */
export const DEGREES_PER_COUNT = 0.022;

export const sensitivity: Preference<number> = new Preference(
  "aim-trainer:sensitivity",
  v.pipe(v.number(), v.minValue(SENSITIVITY.min), v.maxValue(SENSITIVITY.max)),
  2,
);
