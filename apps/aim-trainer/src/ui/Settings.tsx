import type { Device } from "@carom/shell";
import { Disclosure, Hint, NumberField, RadioGroup, Select, useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import {
  type AimSettings,
  aimSettings,
  CROSSHAIR_SHAPES,
  centimetresPerTurn,
  SENSITIVITY_SOURCES,
  SETTING_RANGES,
} from "../view/aim-settings.ts";
import { CrosshairPreview } from "./CrosshairPreview.tsx";
import styles from "./settings.module.css";
import { CROSSHAIR_LABELS, SOURCE_LABELS } from "./text/settings.ts";

const changeSettings = (changes: Partial<AimSettings>): void =>
  aimSettings.update((settings) => ({ ...settings, ...changes }));

/** Converts the sensitivity to the new unit, so that the mouse feels the same. */
function changeSource(source: AimSettings["source"]): void {
  const cm = centimetresPerTurn(aimSettings.get());
  const sensitivity =
    source === "cm/360" ? cm : centimetresPerTurn({ ...aimSettings.get(), source, sensitivity: 1 }) / cm;
  const { min, max } = SETTING_RANGES.sensitivity;
  changeSettings({ source, sensitivity: Math.min(max, Math.max(min, Number(sensitivity.toPrecision(4)))) });
}

function ColourField({
  label,
  field,
}: {
  label: string;
  field: "crosshairColour" | "targetColour";
}): ReactNode {
  const value = useObservable(aimSettings)[field];
  return (
    <label className={styles.colour}>
      <input
        type="color"
        value={value}
        onChange={({ target }) => changeSettings({ [field]: target.value })}
      />
      {label}
    </label>
  );
}

export function Settings({ device }: { device: Device }): ReactNode {
  const settings = useObservable(aimSettings);
  const numberField = (label: string, field: keyof typeof SETTING_RANGES, step?: number): ReactNode => (
    <NumberField
      {...{ label, step }}
      {...SETTING_RANGES[field]}
      whole={field !== "sensitivity"}
      patient={field === "dpi" || field === "fieldOfView"}
      value={settings[field]}
      onChange={(value) => changeSettings({ [field]: value })}
    />
  );
  const targetColourField = <ColourField label="Targets' colour" field="targetColour" />;
  if (device === "touch") return targetColourField;
  return (
    <div>
      <Disclosure label={`Mouse: ${centimetresPerTurn(settings).toFixed(2)} cm/360`}>
        <Select
          label="Bring it from"
          options={SENSITIVITY_SOURCES.map((value) => ({ value, label: SOURCE_LABELS[value] }))}
          value={settings.source}
          onChange={changeSource}
        />
        <div className={styles.pair}>
          {numberField(settings.source === "cm/360" ? "Centimetres" : "Sensitivity", "sensitivity")}
          {numberField("DPI", "dpi")}
        </div>
        <Hint>The match is exact only with raw input. The game shows whether your browser gives it.</Hint>
      </Disclosure>
      <Disclosure label="View and crosshair">
        {numberField("Field of view, across 16:9", "fieldOfView", 1)}
        <CrosshairPreview settings={settings} />
        <RadioGroup
          label="Crosshair"
          options={CROSSHAIR_SHAPES.map((value) => ({ value, label: CROSSHAIR_LABELS[value] }))}
          value={settings.crosshair}
          onChange={(crosshair) => changeSettings({ crosshair })}
        />
        {numberField("Crosshair size", "crosshairSize", 1)}
        <div className={styles.pair}>
          <ColourField label="Crosshair colour" field="crosshairColour" />
          {targetColourField}
        </div>
      </Disclosure>
    </div>
  );
}
