import { type ReactNode, useId } from "react";
import styles from "./controls.module.css";

export interface RadioGroupProps<Value> {
  label: string;
  /** `lang` is for a label in another language than the page's. */
  options: readonly { value: Value; label: string; lang?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few options, as radio buttons in a pill. Over four take several rows, unless `inRow`. */
export function RadioGroup<Value>({
  label,
  options,
  value,
  onChange,
  inRow,
}: RadioGroupProps<Value> & { inRow?: boolean }): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-labelledby={name} className={styles.field}>
      <span id={name} className={styles.label}>
        {label}
      </span>
      <div className={styles.radioGroup} data-many={options.length > 4 && !inRow}>
        {options.map((option, index) => (
          <label key={index} lang={option.lang}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}
