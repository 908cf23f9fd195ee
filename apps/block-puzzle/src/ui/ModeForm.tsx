import type { SetupFormProps } from "@carom/shell";
import { Hint, RadioGroup } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { modeLabels } from "../mode-labels.ts";
import { MODES, RELAXED_SIZES, type Setup } from "../rules/setup.ts";

const DESCRIPTIONS: Partial<Record<Setup["mode"], () => string>> = {
  classic: m.menu_about_classic,
  compact: m.menu_about_compact,
  daily: m.menu_about_daily,
  relaxed: m.menu_about_relaxed,
};
const SIZES = RELAXED_SIZES.map((value) => ({ value, label: `${value} × ${value}` }));

export function ModeForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  const options = MODES.map((value) => ({ value, label: modeLabels()[value].label }));
  return (
    <>
      <RadioGroup
        label={m.menu_mode()}
        options={options}
        value={setup.mode}
        onChange={(mode) => change({ mode })}
      />
      <Hint>{DESCRIPTIONS[setup.mode]?.()}</Hint>
      {setup.mode === "relaxed" && (
        <RadioGroup
          label={m.menu_board_size()}
          options={SIZES}
          value={setup.size}
          onChange={(size) => change({ size })}
        />
      )}
    </>
  );
}
