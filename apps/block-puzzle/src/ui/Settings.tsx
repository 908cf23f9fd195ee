import type { Device } from "@carom/shell";
import { useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { canVibrate, vibration } from "../view/vibration.ts";
import styles from "./puzzle.module.css";

export function Settings({ device }: { device: Device }): ReactNode {
  const isOn = useObservable(vibration);
  if (device !== "touch" || !canVibrate()) return null;
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" checked={isOn} onChange={({ target }) => vibration.set(target.checked)} />
      {m.settings_vibration()}
    </label>
  );
}
