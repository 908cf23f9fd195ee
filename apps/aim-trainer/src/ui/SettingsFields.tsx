// What is inside the two sections of `Settings`. It is downloaded when one of them is opened.
import {
  Button,
  Hint,
  NumberField,
  RadioGroup,
  Select,
  scrollIntoView,
  Toggle,
  useObservable,
} from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import {
  type AimSettings,
  aimSettings,
  CROSSHAIR_SHAPES,
  centimetresPerTurn,
  changeAimSettings,
  GAME_FIELDS_OF_VIEW,
  SENSITIVITY_SOURCES,
  SETTING_RANGES,
  sensitivityFor,
} from "../view/aim-settings.ts";
import { crossOf } from "../view/crosshair.ts";
import { ColourField } from "./ColourField.tsx";
import { CrossFields } from "./CrossFields.tsx";
import { CrosshairPreview } from "./CrosshairPreview.tsx";
import styles from "./settings.module.css";
import { SOURCE_LABELS } from "./text/sources.ts";
import { ValorantCodeForm } from "./ValorantCodeForm.tsx";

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
  const settings = aimSettings.get();
  changeAimSettings({ source, sensitivity: sensitivityFor(settings, source, centimetresPerTurn(settings)) });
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
      whole={field === "dpi" || field === "crosshairSize"}
      patient={field !== "sensitivity" && field !== "crosshairSize"}
      onChange={(changed) => changeAimSettings({ [field]: changed })}
    />
  );
}

export function MouseFields(): ReactNode {
  const { source, fieldOfView, invertY } = useObservable(aimSettings);
  const offered = GAME_FIELDS_OF_VIEW[source];
  return (
    <div ref={scrollSectionIntoView} className={styles.fields}>
      <Select
        label={m.settings_source()}
        options={SENSITIVITY_SOURCES.map((value) => ({ value, label: SOURCE_LABELS[value]() }))}
        value={source}
        onChange={changeSource}
      />
      {offered !== undefined && (
        <Button
          aria-disabled={offered === fieldOfView}
          onClick={() => changeAimSettings({ fieldOfView: offered })}
        >
          {(offered === fieldOfView ? m.settings_has_game_view : m.settings_use_game_view)({
            degrees: Math.round(offered),
          })}
        </Button>
      )}
      <div className={styles.pair}>
        <NumberSetting
          label={source === "cm/360" ? m.settings_centimetres() : m.settings_sensitivity()}
          field="sensitivity"
        />
        <NumberSetting label={m.settings_dpi()} field="dpi" />
        <NumberSetting label={m.settings_vertical()} field="verticalPercent" />
        <div className={styles.besideField}>
          <Toggle
            label={m.settings_invert_y()}
            checked={invertY}
            onChange={(on) => changeAimSettings({ invertY: on })}
          />
        </div>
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
      <ValorantCodeForm />
      <RadioGroup
        label={m.settings_crosshair()}
        options={CROSSHAIR_SHAPES.map((value) => ({ value, label: CROSSHAIR_LABELS[value]() }))}
        value={settings.crosshair}
        onChange={(crosshair) => changeAimSettings({ crosshair })}
      />
      {settings.crosshair === "cross" ? (
        <CrossFields cross={crossOf(settings)} />
      ) : (
        <NumberSetting label={m.settings_crosshair_size()} field="crosshairSize" step={1} />
      )}
      <div className={styles.pair}>
        <ColourField label={m.settings_crosshair_colour()} field="crosshairColour" />
        <ColourField label={m.settings_target_colour()} field="targetColour" />
      </div>
    </div>
  );
}
