import type { ComponentProps, MouseEvent, ReactNode } from "react";
import styles from "./controls.module.css";

/** As a button's `onMouseDown`, it leaves the focus where it was, so that the keys stay with the game. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** A pill-shaped button. The `primary` one is filled. */
export function Button({ primary, ...props }: ComponentProps<"button"> & { primary?: boolean }): ReactNode {
  return <button type="button" className={primary ? styles.primary : styles.button} {...props} />;
}

const focus = (link: HTMLElement | null): void => link?.focus();

/** A link that looks like a button: the primary one, unless it is `plain`. */
export function ButtonLink({
  plain,
  autoFocus,
  ...props
}: ComponentProps<"a"> & { plain?: boolean }): ReactNode {
  // React honours `autoFocus` only on form controls.
  return (
    <a ref={autoFocus ? focus : undefined} className={plain ? styles.button : styles.primary} {...props} />
  );
}

/** Buttons side by side, in equal widths. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
