import { Button, ButtonRow, Heading } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import styles from "./sheet.module.css";

interface PauseMenuProps {
  howTo: string;
  onResume: () => void;
  /** Absent between two runs. */
  onRestart?: () => void;
  onMenu: () => void;
  children: ReactNode;
}

/** The menu over a paused game. It isn't modal, so that the top bar stays within reach. */
export function PauseMenu({ howTo, onResume, onRestart, onMenu, children }: PauseMenuProps): ReactNode {
  return (
    <dialog open className={styles.pause} aria-label={m.paused()}>
      <Heading title={m.paused()}>{howTo}</Heading>
      {children}
      <Button primary autoFocus onClick={onResume}>
        {m.resume()}
      </Button>
      <ButtonRow>
        {onRestart && <Button onClick={onRestart}>{m.restart()}</Button>}
        <Button onClick={onMenu}>{m.menu()}</Button>
      </ButtonRow>
    </dialog>
  );
}
