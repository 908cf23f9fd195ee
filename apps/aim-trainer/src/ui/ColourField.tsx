import { useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import { aimSettings, changeAimSettings } from "../view/aim-settings.ts";
import styles from "./settings.module.css";

export function ColourField({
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
        onChange={({ target }) => changeAimSettings({ [field]: target.value })}
      />
      {label}
    </label>
  );
}
