import type { ReactNode } from "react";
import type { Seat } from "../rules/table.ts";
import { ownFirst } from "../summary.ts";
import { TEAMS } from "../view/paint.ts";
import styles from "./scoreboard.module.css";

export interface Score {
  red: number;
  blue: number;
}

export function Scoreboard({ hud: { red, blue }, near = 0 }: { hud: Score; near?: Seat }): ReactNode {
  const [left, right] = ownFirst([TEAMS[0].colour, TEAMS[1].knob], near);
  return (
    <div className={styles.scoreboard}>
      <i style={{ background: left }} />
      <output aria-label="Score">{ownFirst([red, blue], near).join(":")}</output>
      <i style={{ background: right }} />
    </div>
  );
}
