import type { ReactNode } from "react";
import { Button, ButtonRow } from "../controls/Button.tsx";
import styles from "./sheets.module.css";

interface SheetProps {
  label: string;
  children: ReactNode;
}

/** A panel of paper: under the playfield on a tall screen, beside it on a wide one. */
export function Sheet({ label, children }: SheetProps): ReactNode {
  return (
    <section className={styles.sheet} aria-label={label}>
      {children}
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

interface MenuProps {
  title: string;
  howTo: string;
  onPlay: () => void;
  children: ReactNode;
}

export function Menu({ title, howTo, onPlay, children }: MenuProps): ReactNode {
  return (
    <Sheet label="Menu">
      <div>
        <h1 className={styles.title}>{title}</h1>
        <p className={styles.hint}>{howTo}</p>
      </div>
      {children}
      <Button primary autoFocus onClick={onPlay}>
        Play
      </Button>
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
      <div>
        <h1 className={styles.title}>Paused</h1>
        <p className={styles.hint}>{howTo}</p>
      </div>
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
