import type { Mode } from "@carom/scoring";
import type { Setup } from "./rules/index.ts";

export const MODE_LABELS: Record<Setup["mode"], Mode> = {
  classic: { label: "Classic" },
  compact: { label: "Compact" },
  daily: { label: "Daily" },
  relaxed: { label: "Relaxed" },
};
