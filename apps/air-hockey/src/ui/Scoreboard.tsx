import type { ReactNode } from "react";
import { TEAMS } from "../view/paint.ts";
import styles from "./scoreboard.module.css";

export interface Score {
  red: number;
  blue: number;
}

export function Scoreboard({ hud: { red, blue } }: { hud: Score }): ReactNode {
  return (
    <div className={styles.scoreboard}>
      <i style={{ background: TEAMS[0].colour }} />
      <output aria-label="Score">
        {red}:{blue}
      </output>
      <i style={{ background: TEAMS[1].knob }} />
    </div>
  );
}
