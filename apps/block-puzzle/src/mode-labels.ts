import type { Mode } from "@carom/scoring";
import { m } from "#messages";
import type { Setup } from "./rules/index.ts";

export const modeLabels = (): Record<Setup["mode"], Mode> => ({
  classic: { label: m.mode_classic() },
  compact: { label: m.mode_compact() },
  daily: { label: m.mode_daily() },
  relaxed: { label: m.mode_relaxed() },
  level: { label: m.mode_level(), unit: { symbol: "pieces", decimals: 0 }, incomplete: m.level_not_solved() },
});
