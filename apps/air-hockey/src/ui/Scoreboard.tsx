import type { ReactNode } from "react";
import { m } from "#messages";
import { orderOwnFirst } from "../match-summary.ts";
import { TEAMS } from "../view/paint.ts";
import styles from "./scoreboard.module.css";

export interface Score {
  red: number;
  blue: number;
}

export function Scoreboard({ hud: { red, blue }, seat = 0 }: { hud: Score; seat?: number }): ReactNode {
  const [left, right] = orderOwnFirst([TEAMS[0].colour, TEAMS[1].knobColour], seat);
  return (
    <div className={styles.scoreboard}>
      <i style={{ background: left }} />
      <output aria-label={m.hud_score()}>{orderOwnFirst([red, blue], seat).join(":")}</output>
      <i style={{ background: right }} />
    </div>
  );
}
