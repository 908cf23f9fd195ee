import { Choice, challengeLink, Hint, NumberField, type SetupFormProps, ShareLink } from "@carom/shell";
import type { ReactNode } from "react";
import { modes } from "../modes.ts";
import { CUSTOM, type CustomSetup, MODES } from "../rules/drills.ts";
import { rules, type Setup } from "../rules/index.ts";
import { aboutCount } from "../words.ts";
import styles from "./pages.module.css";

const OPTIONS = MODES.map((value) => ({ value, label: modes[value].label }));

function CustomFields({ setup, change }: SetupFormProps<CustomSetup>): ReactNode {
  const number = (label: string, field: keyof typeof CUSTOM, step: number): ReactNode => (
    <NumberField
      {...{ label, step }}
      {...CUSTOM[field]}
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
        {number("Size", "size", 0.05)}
        {number("Count", "count", 1)}
        <output className={styles.room}>{aboutCount(setup)}</output>
        {number("Speed", "speed", 0.5)}
        {number("Life, s", "lifetime", 0.25)}
        {number("Length, s", "length", 5)}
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
      <Choice label="Drill" options={OPTIONS} value={setup.mode} onChange={(mode) => change({ mode })} />
      {setup.mode === "custom" && <CustomFields {...{ setup, change }} />}
    </>
  );
}
