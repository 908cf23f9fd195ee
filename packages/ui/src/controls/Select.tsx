import { type ReactNode, useId } from "react";
import styles from "./controls.module.css";
import type { RadioGroupProps } from "./RadioGroup.tsx";

/** One of more options than fit in a row. */
export function Select<Value>({ label, options, value, onChange }: RadioGroupProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <select
        id={id}
        className={styles.text}
        value={options.find((option) => option.value === value)?.label}
        onChange={({ target }) => onChange(options[target.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.label} lang={option.lang}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
