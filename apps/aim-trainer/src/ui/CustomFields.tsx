import { challengeLink, type SetupFormProps } from "@carom/shell";
import { Hint, NumberField, ShareLink } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { capacityOf } from "../analysis/max-target-count.ts";
import { rules } from "../rules/index.ts";
import { CUSTOM_RANGES, type CustomField, type CustomSetup } from "../rules/setup.ts";
import styles from "./custom-fields.module.css";

function describeCapacity(setup: CustomSetup): string {
  const { min, max } = capacityOf(setup);
  if (min !== max) return m.custom_range_fits({ min, max });
  return max < setup.count ? m.custom_some_fit({ count: max }) : m.custom_all_fit({ count: max });
}

export function CustomFields({ setup, change }: SetupFormProps<CustomSetup>): ReactNode {
  const numberField = (label: string, field: CustomField, step: number): ReactNode => (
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
        {numberField(m.custom_size(), "size", 0.05)}
        {numberField(m.custom_count(), "count", 1)}
        <output className={styles.capacity}>{describeCapacity(setup)}</output>
        {numberField(m.custom_speed(), "speed", 0.5)}
        {numberField(m.custom_life(), "lifetime", 0.25)}
        {numberField(m.custom_length(), "length", 5)}
      </div>
      <Hint>{m.custom_hint()}</Hint>
      <ShareLink href={challengeLink(rules.id, { setup })} />
    </>
  );
}
