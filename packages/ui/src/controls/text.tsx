import type { ReactNode } from "react";
import { scrollIntoView } from "./scroll-into-view.ts";
import styles from "./text.module.css";

/** A quiet line of explanation. */
export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

/** A panel's heading, with a hint under it. */
export function Heading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div>
      <h1 className={styles.title}>{title}</h1>
      <Hint>{children}</Hint>
    </div>
  );
}

/** An error message that scrolls into view. It renders nothing without text. */
export function ErrorText({ children }: { children: string | undefined }): ReactNode {
  return children ? (
    <p key={children} ref={scrollIntoView} role="alert" className={styles.error}>
      {children}
    </p>
  ) : null;
}
