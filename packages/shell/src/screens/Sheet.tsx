import { ButtonRow } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import styles from "./sheet.module.css";

interface SheetProps {
  label: string;
  /** Its main buttons, which stay under it while the rest scrolls. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A panel: under the playfield on a tall screen, beside it on a wide one. */
export function Sheet({ label, actions, children }: SheetProps): ReactNode {
  return (
    <section className={styles.sheet} aria-label={label}>
      <div className={styles.body}>{children}</div>
      {actions && (
        <div className={styles.actions}>
          <ButtonRow>{actions}</ButtonRow>
        </div>
      )}
    </section>
  );
}

/** A slimmer sheet, which stays beside the playfield during play. */
export function ToolSheet({ children }: { children: ReactNode }): ReactNode {
  return (
    <section className={styles.tools} aria-label={m.tools()}>
      {children}
    </section>
  );
}
