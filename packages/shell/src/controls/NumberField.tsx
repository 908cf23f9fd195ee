import { type ReactNode, useId, useState } from "react";
import styles from "./controls.module.css";

interface NumberFieldProps {
  label: string;
  min: number;
  max: number;
  /** The slider's step. Any number in range may be typed. */
  step: number;
  value: number;
  onChange: (value: number) => void;
}

/** A number as people type it, with a point or a comma. NaN if it is none. */
function readNumber(text: string): number {
  const plain = text.trim().replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

/** A slider with its number beside it, to be typed over. */
export function NumberField({ label, min, max, step, value, onChange }: NumberFieldProps): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const isGood = (text: string): boolean => readNumber(text) >= min && readNumber(text) <= max;
  const bad = draft !== undefined && !isGood(draft);

  function type(text: string): void {
    setDraft(text);
    if (isGood(text)) onChange(readNumber(text));
  }

  function slide(text: string): void {
    setDraft(undefined);
    onChange(Number(text));
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div className={styles.number}>
        <input
          type="range"
          aria-label={`${label} slider`}
          {...{ min, max, step, value }}
          onChange={(event) => slide(event.target.value)}
        />
        <input
          id={id}
          inputMode="decimal"
          autoComplete="off"
          aria-invalid={bad}
          value={draft ?? value}
          onChange={(event) => type(event.target.value)}
        />
      </div>
      {bad && (
        <p role="alert" className={styles.fault}>
          Type a number from {min} to {max}. It is still {value}.
        </p>
      )}
    </div>
  );
}
