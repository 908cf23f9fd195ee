import type { ReactNode } from "react";
import styles from "./controls.module.css";
import { scrollIntoView } from "./scroll-into-view.ts";

/** A section that is collapsed until its label is pressed. */
export function Disclosure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.disclosure} onToggle={({ currentTarget }) => scrollIntoView(currentTarget)}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}
