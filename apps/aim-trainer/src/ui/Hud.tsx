import { describeScore } from "@carom/shell";
import { Counter } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { modes } from "../modes.ts";
import { POINTS_PER_HIT } from "../rules/room-drills.ts";
import { type DrillState, GAME_OVER_TARGETS, WARNING_TARGETS } from "../rules/state.ts";
import styles from "./hud.module.css";
import { describeLimits } from "./text/drills.ts";

const PIPS = Array.from({ length: GAME_OVER_TARGETS }, (_, k) => k + 1);

export interface HudState {
  /** The score, or the trials done in a drill with a fixed number of them. */
  score: number;
  isTimeOnTarget?: boolean;
  isHeldFire?: boolean;
  /** Only in survival. */
  liveTargets?: number;
  totalTrials?: number;
  secondsLeft?: number;
}

export function hudStateOf({ plan, score, targets, trials, trigger, nowMs }: DrillState): HudState {
  if (plan.count === undefined) return { score, liveTargets: targets.length };
  // Held fire scores in every frame. Counting in whole hits spares React most of those renders.
  const shownScore = trigger && nowMs < (plan.lengthMs ?? 0) ? score - (score % POINTS_PER_HIT) : score;
  // The sensitivity trials' time limit is far off, and would only hurry the player.
  const lengthMs = plan.scoring === "sensitivity trials" ? undefined : plan.lengthMs;
  return {
    score: plan.trials ? trials : shownScore,
    isTimeOnTarget: plan.scoring === "time on target",
    isHeldFire: trigger !== undefined,
    totalTrials: plan.trials,
    secondsLeft: lengthMs && Math.max(0, Math.ceil((lengthMs - nowMs) / 1000)),
  };
}

const formatTimeOnTarget = (score: number): string =>
  describeScore({ modes }, { score, mode: "tracking" }).text;

/** A row of pips that fills with the live targets. Near the end the screen's edge glows. */
function LiveTargetMeter({ live }: { live: number }): ReactNode {
  const warningGlow = Math.max(0, live - WARNING_TARGETS + 1) / (GAME_OVER_TARGETS - WARNING_TARGETS);
  return (
    <>
      <div
        role="meter"
        aria-label={m.hud_live_targets()}
        aria-valuenow={live}
        aria-valuemax={GAME_OVER_TARGETS}
        className={styles.pips}
      >
        {PIPS.map((pip) => (
          <i key={pip} data-lit={pip <= live} data-danger={pip >= WARNING_TARGETS} />
        ))}
        <span className={styles.caption}>
          {live}/{GAME_OVER_TARGETS}
        </span>
      </div>
      <div className={styles.warningGlow} style={{ opacity: live < GAME_OVER_TARGETS ? warningGlow : 0 }} />
    </>
  );
}

export function Hud({
  hud: { score, isTimeOnTarget, isHeldFire, liveTargets, totalTrials, secondsLeft },
}: {
  hud: HudState;
}): ReactNode {
  return (
    <div className={styles.hud}>
      <Counter value={score} instant={isHeldFire} format={isTimeOnTarget ? formatTimeOnTarget : undefined} />
      {liveTargets === undefined ? (
        <p className={styles.caption}>{describeLimits(totalTrials, secondsLeft)}</p>
      ) : (
        <LiveTargetMeter live={liveTargets} />
      )}
    </div>
  );
}
