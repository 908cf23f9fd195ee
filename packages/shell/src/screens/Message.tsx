import type { ReactNode } from "react";
import { ButtonRow } from "../controls/Button.tsx";
import styles from "./message.module.css";

interface MessageProps {
  title: string;
  text: string;
  /** The ways on: buttons and links. */
  children: ReactNode;
}

/** A whole page that says what went wrong. */
export function Message({ title, text, children }: MessageProps): ReactNode {
  return (
    <main className={styles.message}>
      <div role="alert">
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
      <ButtonRow>{children}</ButtonRow>
    </main>
  );
}
