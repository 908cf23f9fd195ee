import type { ReactNode } from "react";
import styles from "./controls.module.css";
import { reveal } from "./reveal.ts";

/** Controls that stay folded away until they are wanted. */
export function Fold({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold} onToggle={({ currentTarget }) => reveal(currentTarget)}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}
