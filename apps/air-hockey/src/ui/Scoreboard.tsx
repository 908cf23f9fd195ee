import type { ReactNode } from "react";
import { m } from "#messages";
import { orderOwnFirst } from "../match-summary.ts";
import type { Seat } from "../rules/table.ts";
import { TEAMS } from "../view/paint.ts";
import styles from "./scoreboard.module.css";

export interface Score {
  red: number;
  blue: number;
}

export function Scoreboard({ hud: { red, blue }, nearSeat = 0 }: { hud: Score; nearSeat?: Seat }): ReactNode {
  const [left, right] = orderOwnFirst([TEAMS[0].colour, TEAMS[1].knobColour], nearSeat);
  return (
    <div className={styles.scoreboard}>
      <i style={{ background: left }} />
      <output aria-label={m.hud_score()}>{orderOwnFirst([red, blue], nearSeat).join(":")}</output>
      <i style={{ background: right }} />
    </div>
  );
}
