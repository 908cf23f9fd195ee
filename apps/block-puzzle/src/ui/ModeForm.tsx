import type { SetupFormProps } from "@carom/shell";
import { Hint, RadioGroup } from "@carom/ui";
import type { ReactNode } from "react";
import { modeLabels } from "../mode-labels.ts";
import type { Setup } from "../rules/index.ts";

const DESCRIPTIONS: Record<Setup["mode"], string> = {
  classic: "12 × 12, with four pieces dealt at pure chance. Only clears score.",
  compact: "9 × 9, with three pieces dealt at pure chance. Cells and streaks score too.",
  daily:
    "Compact, dealt at pure chance, the same for everyone today. Only the first game that you start is ranked.",
  relaxed: "Every tray can be placed whole. Undo and hints are free, and nothing is ranked.",
};
const MODES = ["classic", "compact", "daily", "relaxed"] as const;
const SIZES = ([9, 12] as const).map((value) => ({ value, label: `${value} × ${value}` }));

export function ModeForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  const options = MODES.map((value) => ({ value, label: modeLabels()[value].label }));
  return (
    <>
      <RadioGroup label="Mode" options={options} value={setup.mode} onChange={(mode) => change({ mode })} />
      <Hint>{DESCRIPTIONS[setup.mode]}</Hint>
      {setup.mode === "relaxed" && (
        <RadioGroup label="Board" options={SIZES} value={setup.size} onChange={(size) => change({ size })} />
      )}
    </>
  );
}
