import { throughputsOf } from "../rules/scoring.ts";
import type { DrillState } from "../rules/state.ts";
import { statusOf } from "../rules/status.ts";
import { reactionsOf } from "./reactions.ts";

/** Why a run has no score or no rank, or what affected its score that the metrics don't show. */
export type ScoreNote =
  | { code: "tooFewReactions" | "median" | "medianWithFailures" | "ringScoredZero" | "noAim" | "noShots" }
  | { code: "timedOut"; trials: number; totalTrials: number };

export function scoreNoteOf(drill: DrillState): ScoreNote | undefined {
  const { plan, trials, board } = drill;
  const status = statusOf(drill);
  if (plan.scoring === "sensitivity trials") return undefined;
  if (plan.scoring === "reaction") {
    if (status.incomplete) return { code: "tooFewReactions" };
    return { code: reactionsOf(drill).timesMs.length === trials ? "median" : "medianWithFailures" };
  }
  if (status.incomplete) return { code: "timedOut", trials, totalTrials: plan.trials ?? 0 };
  if (plan.scoring === "throughput" && throughputsOf(drill.shots).includes(0))
    return { code: "ringScoredZero" };
  if (status.board === board) return undefined;
  return { code: plan.scoring === "time on target" ? "noAim" : "noShots" };
}
