import type { ReactNode } from "react";
import { ButtonRow } from "./controls/Button.tsx";
import styles from "./error-page.module.css";

interface ErrorPageProps {
  title: string;
  text: string;
  /** Buttons and links that lead on from here. */
  children: ReactNode;
}

/** A whole page that says what went wrong. */
export function ErrorPage({ title, text, children }: ErrorPageProps): ReactNode {
  return (
    <main className={styles.page}>
      <div role="alert">
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
      <ButtonRow>{children}</ButtonRow>
    </main>
  );
}
