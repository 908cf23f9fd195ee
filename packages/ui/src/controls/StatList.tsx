import type { ReactNode } from "react";
import styles from "./controls.module.css";

/** A value with a word or two under it. */
export interface Stat {
  value: string;
  label: string;
}

/** A row of statistics. */
export function StatList({ figures }: { figures: readonly Stat[] }): ReactNode {
  return (
    <dl className={styles.stats}>
      {figures.map(({ value, label }) => (
        <div key={label}>
          <dt className={styles.label}>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
