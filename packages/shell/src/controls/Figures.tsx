import type { ReactNode } from "react";
import styles from "./controls.module.css";

/** A value with a word or two under it. */
export interface Figure {
  value: string;
  label: string;
}

/** A row of figures. */
export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ value, label }) => (
        <div key={label}>
          <dt className={styles.label}>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
