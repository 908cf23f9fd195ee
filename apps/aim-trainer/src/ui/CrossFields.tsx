import { Button, NumberField } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { changeAimSettings } from "../view/aim-settings.ts";
import { CROSS_RANGES, type Cross, type CrossLines } from "../view/cross.ts";

/** The editor of a cross-shaped crosshair. */
export function CrossFields({ cross }: { cross: Cross }): ReactNode {
  const change = (changes: Partial<Cross>): void => changeAimSettings({ cross: { ...cross, ...changes } });
  const changeLines = (changes: Partial<CrossLines>): void =>
    change({ inner: { ...cross.inner, ...changes } });
  const values = { ...cross, ...cross.inner };
  const field = (
    label: string,
    part: keyof typeof CROSS_RANGES,
    onChange: (value: number) => void,
  ): ReactNode => (
    <NumberField
      {...{ label, onChange }}
      {...CROSS_RANGES[part]}
      inline
      whole
      step={1}
      value={values[part]}
    />
  );
  return (
    <>
      <div>
        {field(m.crosshair_length(), "length", (length) => changeLines({ length, verticalLength: length }))}
        {field(m.crosshair_gap(), "gap", (gap) => changeLines({ gap }))}
        {field(m.crosshair_thickness(), "thickness", (thickness) => changeLines({ thickness }))}
        {field(m.crosshair_centre_dot(), "dot", (dot) => change({ dot }))}
        {field(m.crosshair_outline(), "outline", (outline) => change({ outline }))}
      </div>
      {cross.outer && (
        <Button onClick={() => change({ outer: undefined })}>{m.crosshair_remove_outer()}</Button>
      )}
    </>
  );
}
