import type { ComponentProps, ReactNode } from "react";
import styles from "./controls.module.css";

/** A line of text to type. Its label is its placeholder too, unless it is given another. */
export function TextField({ label, ...props }: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <input className={styles.text} aria-label={label} placeholder={label} autoComplete="off" {...props} />
  );
}

/** A form of one line: a text field, and its submit button beside it. */
export function InlineForm(props: ComponentProps<"form">): ReactNode {
  return <form className={styles.fieldWithButton} {...props} />;
}
