import { Choice, type Device, Fold, Hint, NumberField, Select, useObserved } from "@carom/shell";
import type { ReactNode } from "react";
import { centimetresPerTurn, type Gear, gear, RANGES, SHAPES, SOURCES } from "../view/gear.ts";
import { Preview } from "./Preview.tsx";
import styles from "./pages.module.css";

const optionsOf = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }));

const change = (changes: Partial<Gear>): void => gear.update((now) => ({ ...now, ...changes }));

/** Another unit keeps the feel: the number is converted. */
function changeSource(source: Gear["source"]): void {
  const cm = centimetresPerTurn(gear.get());
  const sensitivity =
    source === "cm/360" ? cm : centimetresPerTurn({ ...gear.get(), source, sensitivity: 1 }) / cm;
  const { min, max } = RANGES.sensitivity;
  change({ source, sensitivity: Math.min(max, Math.max(min, Number(sensitivity.toPrecision(4)))) });
}

function Colour({ label, field }: { label: string; field: "crosshairColour" | "targetColour" }): ReactNode {
  const value = useObserved(gear)[field];
  return (
    <label className={styles.colour}>
      <input type="color" value={value} onChange={({ target }) => change({ [field]: target.value })} />
      {label}
    </label>
  );
}

export function Settings({ device }: { device: Device }): ReactNode {
  const now = useObserved(gear);
  const number = (label: string, field: keyof typeof RANGES, step?: number): ReactNode => (
    <NumberField
      {...{ label, step }}
      {...RANGES[field]}
      whole={field !== "sensitivity"}
      patient={field === "dpi" || field === "fieldOfView"}
      value={now[field]}
      onChange={(value) => change({ [field]: value })}
    />
  );
  const targets = <Colour label="Targets' colour" field="targetColour" />;
  if (device === "touch") return targets;
  return (
    <div>
      <Fold label={`Mouse: ${centimetresPerTurn(now).toFixed(2)} cm/360`}>
        <Select
          label="Bring it from"
          options={SOURCES.map((value) => ({ value, label: value }))}
          value={now.source}
          onChange={changeSource}
        />
        <div className={styles.pair}>
          {number(now.source === "cm/360" ? "Centimetres" : "Sensitivity", "sensitivity")}
          {number("DPI", "dpi")}
        </div>
        <Hint>The match is exact only with raw input. The game shows whether your browser gives it.</Hint>
      </Fold>
      <Fold label="View and crosshair">
        {number("Field of view, across 16:9", "fieldOfView", 1)}
        <Preview gear={now} />
        <Choice
          label="Crosshair"
          options={optionsOf(SHAPES)}
          value={now.crosshair}
          onChange={(crosshair) => change({ crosshair })}
        />
        {number("Crosshair size", "crosshairSize", 1)}
        <div className={styles.pair}>
          <Colour label="Crosshair colour" field="crosshairColour" />
          {targets}
        </div>
      </Fold>
    </div>
  );
}
