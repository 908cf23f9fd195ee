import type { ReactNode } from "react";
import styles from "./controls.module.css";

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox as a pill, which is filled when it is on. */
export function Toggle({ label, checked, onChange }: ToggleProps): ReactNode {
  return (
    <label className={styles.toggle}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
