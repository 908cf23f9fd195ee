import type { Mode } from "@carom/scoring";
import type { Setup } from "./rules/index.ts";

/** Each drill's name and unit. The descriptions are in `ui/text/`, so that the hub doesn't load them. */
export const modes: Record<Setup["mode"], Mode> = {
  survival: { label: "Survival" },
  grid: { label: "Grid" },
  flick: { label: "Flick" },
  precision: { label: "Precision" },
  tracking: { label: "Tracking", unit: { symbol: "s", decimals: 1 } },
  reaction: { label: "Reaction", unit: { symbol: "ms", decimals: 0 }, incomplete: "No time" },
  fitts: { label: "Fitts test", unit: { symbol: "bit/s", decimals: 2 } },
  daily: { label: "Daily" },
  custom: { label: "Custom" },
};
