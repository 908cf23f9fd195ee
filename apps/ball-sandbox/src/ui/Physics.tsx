import { ButtonRow, NumberField, Toggle, useObserved } from "@carom/shell";
import type { ReactNode } from "react";
import type { Lab } from "../lab/lab.ts";
import { MAX_GAS, RANGES, type Settings } from "../rules/settings.ts";
import { HEAT } from "../view/colours.ts";
import styles from "./pages.module.css";

const COUNTS = [0, 1, 2, 5, 10, 20, 35, 50, 100, 200, 350, 500, 1e3, 2e3, 3500, 5e3, 1e4, 2e4, 5e4, MAX_GAS];
const SLIDERS: { setting: keyof Settings; label: string; step: number | number[] }[] = [
  { setting: "size", label: "Size", step: 0.05 },
  { setting: "gravity", label: "Gravity", step: 0.05 },
  { setting: "restitution", label: "Restitution", step: 0.01 },
  { setting: "friction", label: "Friction", step: 0.01 },
  { setting: "pace", label: "Time", step: [0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4] },
];

export function Physics({ lab }: { lab: Lab }): ReactNode {
  const { settings, balls } = useObserved(lab.readout);
  const { bySpeed, trails, arrows, hot } = useObserved(lab.choices);
  return (
    <>
      <div>
        <NumberField
          label="Count"
          inline
          patient
          whole
          min={0}
          max={MAX_GAS}
          step={COUNTS}
          value={balls}
          onChange={(count) => lab.setCount(count)}
        />
        {SLIDERS.map(({ setting, label, step }) => (
          <NumberField
            key={setting}
            {...{ label, step }}
            inline
            patient
            min={RANGES[setting][0]}
            max={RANGES[setting][1]}
            value={settings[setting]}
            onChange={(value) => lab.adjust({ [setting]: value })}
          />
        ))}
      </div>
      <p className={styles.legend}>Gravity 1 is Earth's. Lengths are in centimetres.</p>
      <ButtonRow>
        <Toggle label="Colour by speed" checked={bySpeed} onChange={(on) => lab.choose({ bySpeed: on })} />
        <Toggle label="Trails" checked={trails} onChange={(on) => lab.choose({ trails: on })} />
        <Toggle label="Arrows" checked={arrows} onChange={(on) => lab.choose({ arrows: on })} />
      </ButtonRow>
      {bySpeed && (
        <p className={styles.legend}>
          at rest
          {HEAT.map((colour) => (
            <i key={colour} style={{ background: colour }} />
          ))}
          over {hot} cm/s
        </p>
      )}
    </>
  );
}
