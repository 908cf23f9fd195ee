import type { ReactNode } from "react";
import { m } from "#messages";
import { orderOwnFirst } from "../match-summary.ts";
import type { Level } from "../rules/setup.ts";
import { TEAMS } from "../view/paint.ts";
import { Face } from "./Face.tsx";
import styles from "./scoreboard.module.css";

export interface Score {
  red: number;
  blue: number;
  /** Only against the computer. */
  opponent?: Level;
}

export function Scoreboard({
  hud: { red, blue, opponent },
  seat = 0,
}: {
  hud: Score;
  seat?: number;
}): ReactNode {
  const [left, right] = orderOwnFirst([TEAMS[0].colour, TEAMS[1].knobColour], seat);
  return (
    <div className={styles.scoreboard}>
      <i style={{ background: left }} />
      <output aria-label={m.hud_score()}>{orderOwnFirst([red, blue], seat).join(":")}</output>
      {opponent ? <Face level={opponent} /> : <i style={{ background: right }} />}
    </div>
  );
}
