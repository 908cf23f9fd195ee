import type { ReactNode } from "react";
import { Button, ButtonRow } from "../controls/Button.tsx";
import { reveal } from "../controls/reveal.ts";
import styles from "./sheets.module.css";

interface SheetProps {
  label: string;
  /** Its main buttons, which stay under it while the rest scrolls. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A panel of paper: under the playfield on a tall screen, beside it on a wide one. */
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
    <section className={styles.tools} aria-label="Tools">
      {children}
    </section>
  );
}

/** A sheet's heading, with a line under it. */
export function Heading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div>
      <h1 className={styles.title}>{title}</h1>
      <Hint>{children}</Hint>
    </div>
  );
}

/** A quiet line of explanation. */
export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

/** Says what went wrong, if anything has. */
export function Fault({ children }: { children: string | undefined }): ReactNode {
  return children ? (
    <p key={children} ref={reveal} role="alert" className={styles.fault}>
      {children}
    </p>
  ) : null;
}

interface MenuProps {
  title: string;
  howTo: string;
  onPlay: () => void;
  /** Buttons beside Play. */
  more: ReactNode;
  children: ReactNode;
}

export function Menu({ title, howTo, onPlay, more, children }: MenuProps): ReactNode {
  const actions = (
    <>
      <Button primary autoFocus onClick={onPlay}>
        Play
      </Button>
      {more}
    </>
  );
  return (
    <Sheet label="Menu" actions={actions}>
      <Heading title={title}>{howTo}</Heading>
      {children}
    </Sheet>
  );
}

interface PauseProps {
  howTo: string;
  onResume: () => void;
  onRestart: () => void;
  onMenu: () => void;
  children: ReactNode;
}

/** It isn't modal, so that the top bar stays within reach. */
export function Pause({ howTo, onResume, onRestart, onMenu, children }: PauseProps): ReactNode {
  return (
    <dialog open className={styles.pause} aria-label="Paused">
      <Heading title="Paused">{howTo}</Heading>
      {children}
      <Button primary autoFocus onClick={onResume}>
        Resume
      </Button>
      <ButtonRow>
        <Button onClick={onRestart}>Restart</Button>
        <Button onClick={onMenu}>Menu</Button>
      </ButtonRow>
    </dialog>
  );
}
