import { Counter } from "@carom/shell";
import type { ReactNode } from "react";
import { DANGER_TARGETS, FATAL_TARGETS } from "../rules/index.ts";
import styles from "./danger.module.css";

const PIPS = Array.from({ length: FATAL_TARGETS }, (_, k) => k + 1);

/** The score, over a row of pips that fills with the live targets. Near the end the screen's edge glows. */
export function Danger({ hud: { score, live } }: { hud: { score: number; live: number } }): ReactNode {
  const alarm = Math.max(0, live - DANGER_TARGETS + 1) / (FATAL_TARGETS - DANGER_TARGETS);
  return (
    <div className={styles.hud}>
      <Counter value={score} />
      <div
        role="meter"
        aria-label="Live targets"
        aria-valuenow={live}
        aria-valuemax={FATAL_TARGETS}
        className={styles.pips}
      >
        {PIPS.map((pip) => (
          <i key={pip} data-lit={pip <= live} data-danger={pip >= DANGER_TARGETS} />
        ))}
      </div>
      <div className={styles.alarm} style={{ opacity: live < FATAL_TARGETS ? alarm : 0 }} />
    </div>
  );
}
