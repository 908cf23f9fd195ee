import type { SetupFormProps } from "@carom/shell";
import { lazyComponent, RadioGroup } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { modes } from "../modes.ts";
import type { Setup } from "../rules/index.ts";
import { MODES } from "../rules/setup.ts";

const CustomFields = lazyComponent(async () => (await import("./CustomFields.tsx")).CustomFields);

export function DrillForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  return (
    <>
      <RadioGroup
        label={m.menu_drill()}
        options={MODES.map((value) => ({ value, label: modes[value].label }))}
        value={setup.mode}
        onChange={(mode) => change({ mode })}
      />
      {setup.mode === "custom" && <CustomFields {...{ setup, change }} />}
    </>
  );
}
