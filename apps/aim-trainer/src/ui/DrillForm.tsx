import { challengeLink, type SetupFormProps } from "@carom/shell";
import { Hint, NumberField, RadioGroup, ShareLink } from "@carom/ui";
import type { ReactNode } from "react";
import { modes } from "../modes.ts";
import { CUSTOM_RANGES, type CustomSetup, MODES } from "../rules/drills.ts";
import { rules, type Setup } from "../rules/index.ts";
import styles from "./drill-form.module.css";
import { describeCapacity } from "./text/drills.ts";

const MODE_OPTIONS = MODES.map((value) => ({ value, label: modes[value].label }));

function CustomFields({ setup, change }: SetupFormProps<CustomSetup>): ReactNode {
  const numberField = (label: string, field: keyof typeof CUSTOM_RANGES, step: number): ReactNode => (
    <NumberField
      {...{ label, step }}
      {...CUSTOM_RANGES[field]}
      inline
      patient
      whole={field === "count"}
      value={setup[field]}
      onChange={(value) => change({ [field]: value })}
    />
  );
  return (
    <>
      <div>
        {numberField("Size", "size", 0.05)}
        {numberField("Count", "count", 1)}
        <output className={styles.capacity}>{describeCapacity(setup)}</output>
        {numberField("Speed", "speed", 0.5)}
        {numberField("Life, s", "lifetime", 0.25)}
        {numberField("Length, s", "length", 5)}
      </div>
      <Hint>
        A drill of your own is not ranked. A target lives at least 0.2 s, or with a life of 0 until it is hit.
      </Hint>
      <ShareLink href={challengeLink(rules.id, { setup })} />
    </>
  );
}

export function DrillForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  return (
    <>
      <RadioGroup
        label="Drill"
        options={MODE_OPTIONS}
        value={setup.mode}
        onChange={(mode) => change({ mode })}
      />
      {setup.mode === "custom" && <CustomFields {...{ setup, change }} />}
    </>
  );
}
