import { type ReactNode, useState } from "react";
import { formatLocale } from "../language.ts";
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

/** An error that a caller keeps as text can't be translated, so it is hidden once the language has changed. */
function Alert({ text }: { text: string }): ReactNode {
  const [locale] = useState(formatLocale);
  return locale === formatLocale() ? (
    <p ref={scrollIntoView} role="alert" className={styles.error}>
      {text}
    </p>
  ) : null;
}

/** An error message that scrolls into view. It renders nothing without text. */
export function ErrorText({ children }: { children: string | undefined }): ReactNode {
  return children ? <Alert key={children} text={children} /> : null;
}
