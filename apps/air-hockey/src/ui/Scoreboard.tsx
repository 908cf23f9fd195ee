import type { ReactNode } from "react";
import { m } from "#messages";
import { orderOwnFirst } from "../match-summary.ts";
import type { Level } from "../rules/setup.ts";
import { MAX_TRIES } from "../rules/trick-shots.ts";
import { TEAMS } from "../view/paint.ts";
import { Face } from "./Face.tsx";
import styles from "./scoreboard.module.css";

export interface Score {
  red: number;
  blue: number;
  /** Only against the computer. */
  opponent?: Level;
  /** Only in a trick shot. */
  tryNumber?: number;
}

export function Scoreboard({
  hud: { red, blue, opponent, tryNumber },
  seat = 0,
}: {
  hud: Score;
  seat?: number;
}): ReactNode {
  if (tryNumber)
    return (
      <output className={styles.tries}>
        {m.trick_try({ number: Math.min(tryNumber, MAX_TRIES), count: MAX_TRIES })}
      </output>
    );
  const [left, right] = orderOwnFirst([TEAMS[0].colour, TEAMS[1].knobColour], seat);
  return (
    <div className={styles.scoreboard}>
      <i style={{ background: left }} />
      <output aria-label={m.hud_score()}>{orderOwnFirst([red, blue], seat).join(":")}</output>
      {opponent ? <Face level={opponent} /> : <i style={{ background: right }} />}
    </div>
  );
}
