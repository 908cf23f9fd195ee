import { type Device, NumberField, usePreference } from "@carom/shell";
import type { ReactNode } from "react";
import { SENSITIVITY, sensitivity } from "../view/sensitivity.ts";

export function Settings({ device }: { device: Device }): ReactNode {
  const value = usePreference(sensitivity);
  if (device === "touch") return null;
  return (
    <NumberField
      label="Sensitivity"
      {...SENSITIVITY}
      step={0.05}
      value={value}
      onChange={(to) => sensitivity.set(to)}
    />
  );
}
