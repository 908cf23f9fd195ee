import type { ComponentProps, ReactNode } from "react";
import styles from "./controls.module.css";

/** A pill-shaped button. The `primary` one is filled. */
export function Button({ primary, ...props }: ComponentProps<"button"> & { primary?: boolean }): ReactNode {
  return <button type="button" className={primary ? styles.primary : styles.button} {...props} />;
}

/** A link that looks like the primary button. */
export function ButtonLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a className={styles.primary} href={href}>
      {children}
    </a>
  );
}

/** Buttons side by side, in equal widths. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
