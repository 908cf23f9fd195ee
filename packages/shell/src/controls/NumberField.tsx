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
  /** The text that is being typed, and the value from before that began. */
  const [draft, setDraft] = useState<{ text: string; before: number }>();
  const [fault, setFault] = useState<string>();
  const before = draft?.before ?? value;

  function take(text: string, finished: boolean): void {
    const read = readNumber(text, props);
    const refused = typeof read === "string";
    setFault(refused ? read : undefined);
    // The digits on the way to a number that is refused were not meant either.
    if (!refused || value !== before) onChange(refused ? before : read);
    if (finished && !refused) setDraft(undefined);
  }

  function type(text: string): void {
    setDraft({ text, before });
    if (!patient) take(text, false);
  }

  const finish = (): void => draft && take(draft.text, true);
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
          value={draft?.text ?? value}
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
