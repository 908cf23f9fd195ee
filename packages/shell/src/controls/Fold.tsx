import type { ReactNode } from "react";
import styles from "./controls.module.css";

/** Controls that stay folded away until they are wanted. */
export function Fold({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}
