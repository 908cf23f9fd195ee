import { Choice, challengeLink, Hint, NumberField, type SetupFormProps, ShareLink } from "@carom/shell";
import type { ReactNode } from "react";
import { modes } from "../modes.ts";
import { CUSTOM, MODES } from "../rules/drills.ts";
import { rules, type Setup } from "../rules/index.ts";

const OPTIONS = MODES.map((value) => ({ value, label: modes[value].label }));
const FIELDS = [
  { field: "size", label: "Size", step: 0.05 },
  { field: "count", label: "Count", step: 1 },
  { field: "speed", label: "Speed", step: 0.5 },
  { field: "lifetime", label: "Life, s", step: 0.25 },
  { field: "length", label: "Length, s", step: 5 },
] as const;

export function DrillForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  return (
    <>
      <Choice label="Drill" options={OPTIONS} value={setup.mode} onChange={(mode) => change({ mode })} />
      {setup.mode === "custom" && (
        <>
          <div>
            {FIELDS.map(({ field, label, step }) => (
              <NumberField
                key={field}
                {...{ label, step }}
                {...CUSTOM[field]}
                inline
                patient
                whole={field === "count"}
                value={setup[field]}
                onChange={(value) => change({ [field]: value })}
              />
            ))}
          </div>
          <Hint>A drill of your own is not ranked. With a life of 0, a target stays until it is hit.</Hint>
          <ShareLink href={challengeLink(rules.id, { setup })} />
        </>
      )}
    </>
  );
}
