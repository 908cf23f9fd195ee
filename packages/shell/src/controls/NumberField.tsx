import { type ReactNode, useId, useState } from "react";
import styles from "./controls.module.css";
import { readNumber } from "./read-number.ts";

interface NumberFieldProps {
  label: string;
  min: number;
  max: number;
  whole?: boolean;
  /** The slider's step, or all of its stops. Without it there is no slider. Any number may be typed. */
  step?: number | readonly number[];
  /** Puts the label in line with the field. */
  inline?: boolean;
  /** Takes what is typed only on Enter or on leaving, where the digits on the way would do harm. */
  patient?: boolean;
  value: number;
  onChange: (value: number) => void;
}

/** A slider with its number beside it, to be typed over. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, min, max, step, inline, patient, value, onChange } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<string>();

  function take(text: string, finished: boolean): void {
    const read = readNumber(text, props);
    setFault(typeof read === "string" ? read : undefined);
    if (typeof read === "string") return;
    onChange(read);
    if (finished) setDraft(undefined);
  }

  function type(text: string): void {
    setDraft(text);
    if (!patient) take(text, false);
  }

  const finish = (): void => (draft === undefined ? undefined : take(draft, true));
  const stops = typeof step === "object" ? step : undefined;
  const range = stops
    ? { min: 0, max: stops.length - 1, value: stops.findLastIndex((stop) => stop <= value) }
    : { min, max, value, step: Number(step) };

  return (
    <div className={inline ? styles.inline : styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div className={styles.number}>
        {step !== undefined && (
          <input
            type="range"
            aria-label={`${label} slider`}
            aria-valuetext={String(value)}
            {...range}
            onChange={({ target }) => take(String(stops?.[target.valueAsNumber] ?? target.value), true)}
          />
        )}
        <input
          id={id}
          // A phone's decimal keys have no minus.
          inputMode={min < 0 ? "text" : "decimal"}
          autoComplete="off"
          aria-invalid={fault !== undefined}
          value={draft ?? value}
          onChange={(event) => type(event.target.value)}
          onBlur={finish}
          onKeyDown={({ key }) => key === "Enter" && finish()}
        />
      </div>
      {fault !== undefined && (
        <p role="alert" className={styles.fault}>
          {fault} It is still {value}.
        </p>
      )}
    </div>
  );
}
