import type { SetupFormProps } from "@carom/shell";
import { RadioGroup } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Setup } from "../rules/index.ts";

export function OpponentForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  const modes = [
    { value: "computer", label: m.mode_computer() },
    { value: "versus", label: m.mode_versus() },
  ] as const;
  return (
    <RadioGroup
      label={m.setup_opponent()}
      options={modes}
      value={setup.mode}
      onChange={(mode) => change({ mode })}
    />
  );
}
