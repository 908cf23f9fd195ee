import { Preference } from "@carom/storage";
import * as v from "valibot";

export const muted: Preference<boolean> = new Preference("muted", v.boolean(), false);
/** From 0 to 1. */
export const volume: Preference<number> = new Preference(
  "volume",
  v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  1,
);
