import { Counter, describeScore } from "@carom/shell";
import type { ReactNode } from "react";
import { modes } from "../modes.ts";
import { DANGER_TARGETS, type Drill, FATAL_TARGETS } from "../rules/state.ts";
import styles from "./hud.module.css";

const PIPS = Array.from({ length: FATAL_TARGETS }, (_, k) => k + 1);

interface Readout {
  score: number;
  /** Whether the score is a time on target. */
  timed?: boolean;
  /** How many targets are live in survival, or in words what is left of any other drill. */
  left: number | string;
}

export function readoutOf({ plan, score, targets, trials, nowMs }: Drill): Readout {
  if (plan.count === undefined) return { score, left: targets.length };
  const limits = [
    plan.trials && `of ${plan.trials}`,
    plan.lengthMs && `${Math.max(0, Math.ceil((plan.lengthMs - nowMs) / 1000))} s left`,
  ];
  return {
    score: plan.trials ? trials : score,
    timed: plan.scoring === "time on target",
    left: limits.filter(Boolean).join(" · "),
  };
}

const timeOnTarget = (score: number): string => describeScore({ modes }, { score, mode: "tracking" }).text;

/** A row of pips that fills with the live targets. Near the end the screen's edge glows. */
function Danger({ live }: { live: number }): ReactNode {
  const alarm = Math.max(0, live - DANGER_TARGETS + 1) / (FATAL_TARGETS - DANGER_TARGETS);
  return (
    <>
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
        <span className={styles.left}>
          {live}/{FATAL_TARGETS}
        </span>
      </div>
      <div className={styles.alarm} style={{ opacity: live < FATAL_TARGETS ? alarm : 0 }} />
    </>
  );
}

export function Hud({ hud: { score, timed, left } }: { hud: Readout }): ReactNode {
  return (
    <div className={styles.hud}>
      <Counter value={score} format={timed ? timeOnTarget : undefined} />
      {typeof left === "number" ? <Danger live={left} /> : <p className={styles.left}>{left}</p>}
    </div>
  );
}
