import type { SetupFormProps } from "@carom/shell";
import { lazyComponent, RadioGroup, Select } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { modes } from "../modes.ts";
import { isSkill, RANKED_MODES, SKILL_MODES } from "../rules/boards.ts";
import type { Setup } from "../rules/index.ts";

const CustomFields = lazyComponent(async () => (await import("./CustomFields.tsx")).CustomFields);

const optionOf = (mode: Setup["mode"]): { value: Setup["mode"]; label: string } => ({
  value: mode,
  label: modes[mode].label,
});

/** The six skills share one option, and are chosen from a list under it. */
export function DrillForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  const onChange = (mode: Setup["mode"]): void => change({ mode });
  const skill = isSkill(setup.mode) ? setup.mode : undefined;
  return (
    <>
      <RadioGroup
        label={m.menu_drill()}
        options={[
          ...RANKED_MODES.map(optionOf),
          optionOf("custom"),
          { value: skill ?? SKILL_MODES[0], label: m.menu_skills() },
          optionOf("sensitivity"),
        ]}
        value={setup.mode}
        onChange={onChange}
      />
      {skill && (
        <Select
          label={m.menu_skill()}
          options={SKILL_MODES.map(optionOf)}
          value={skill}
          onChange={onChange}
        />
      )}
      {setup.mode === "custom" && <CustomFields {...{ setup, change }} />}
    </>
  );
}
