// What is inside the two sections of `Settings`. It is downloaded when one of them is opened.
import { Hint, NumberField, RadioGroup, Select, scrollIntoView, useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import {
  type AimSettings,
  aimSettings,
  CROSSHAIR_SHAPES,
  centimetresPerTurn,
  changeAimSettings,
  SENSITIVITY_SOURCES,
  SETTING_RANGES,
} from "../view/aim-settings.ts";
import { ColourField } from "./ColourField.tsx";
import { CrosshairPreview } from "./CrosshairPreview.tsx";
import styles from "./settings.module.css";

const SOURCE_LABELS: Record<AimSettings["source"], () => string> = {
  "Counter-Strike": m.source_counter_strike,
  "Apex Legends": m.source_apex,
  Valorant: m.source_valorant,
  Overwatch: m.source_overwatch,
  "Fortnite, in %": m.source_fortnite,
  "cm/360": m.source_cm_per_turn,
};

const CROSSHAIR_LABELS: Record<AimSettings["crosshair"], () => string> = {
  cross: m.crosshair_cross,
  dot: m.crosshair_dot,
  circle: m.crosshair_circle,
};

/** A section is still empty when it opens, so it is scrolled into view again once its fields are there. */
const scrollSectionIntoView = (fields: Element | null): void =>
  scrollIntoView(fields?.closest("details") ?? null);

/** Converts the sensitivity to the new unit, so that the mouse feels the same. */
function changeSource(source: AimSettings["source"]): void {
  const cm = centimetresPerTurn(aimSettings.get());
  const sensitivity =
    source === "cm/360" ? cm : centimetresPerTurn({ ...aimSettings.get(), source, sensitivity: 1 }) / cm;
  const { min, max } = SETTING_RANGES.sensitivity;
  changeAimSettings({
    source,
    sensitivity: Math.min(max, Math.max(min, Number(sensitivity.toPrecision(4)))),
  });
}

function NumberSetting({
  label,
  field,
  step,
}: {
  label: string;
  field: keyof typeof SETTING_RANGES;
  step?: number;
}): ReactNode {
  const value = useObservable(aimSettings)[field];
  return (
    <NumberField
      {...{ label, step, value }}
      {...SETTING_RANGES[field]}
      whole={field !== "sensitivity"}
      patient={field === "dpi" || field === "fieldOfView"}
      onChange={(changed) => changeAimSettings({ [field]: changed })}
    />
  );
}

export function MouseFields(): ReactNode {
  const { source } = useObservable(aimSettings);
  return (
    <div ref={scrollSectionIntoView} className={styles.fields}>
      <Select
        label={m.settings_source()}
        options={SENSITIVITY_SOURCES.map((value) => ({ value, label: SOURCE_LABELS[value]() }))}
        value={source}
        onChange={changeSource}
      />
      <div className={styles.pair}>
        <NumberSetting
          label={source === "cm/360" ? m.settings_centimetres() : m.settings_sensitivity()}
          field="sensitivity"
        />
        <NumberSetting label={m.settings_dpi()} field="dpi" />
      </div>
      <Hint>{m.settings_raw_input_hint()}</Hint>
    </div>
  );
}

export function ViewFields(): ReactNode {
  const settings = useObservable(aimSettings);
  return (
    <div ref={scrollSectionIntoView} className={styles.fields}>
      <NumberSetting label={m.settings_field_of_view()} field="fieldOfView" step={1} />
      <CrosshairPreview settings={settings} />
      <RadioGroup
        label={m.settings_crosshair()}
        options={CROSSHAIR_SHAPES.map((value) => ({ value, label: CROSSHAIR_LABELS[value]() }))}
        value={settings.crosshair}
        onChange={(crosshair) => changeAimSettings({ crosshair })}
      />
      <NumberSetting label={m.settings_crosshair_size()} field="crosshairSize" step={1} />
      <div className={styles.pair}>
        <ColourField label={m.settings_crosshair_colour()} field="crosshairColour" />
        <ColourField label={m.settings_target_colour()} field="targetColour" />
      </div>
    </div>
  );
}
