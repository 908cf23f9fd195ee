import { formatCount, formatSeconds, type Stat } from "@carom/ui";
import type { Direction } from "../../analysis/habits.ts";
import { type MetricCode, metricsOf } from "../../analysis/metrics.ts";
import { scoreNoteOf } from "../../analysis/score-note.ts";
import { modes } from "../../modes.ts";
import type { FITTS_SEQUENCES } from "../../rules/drills.ts";
import type { Drill, Setup } from "../../rules/index.ts";

export const DIRECTION_LABELS: Record<Direction, string> = {
  left: "left",
  right: "right",
  up: "up",
  down: "down",
};

/** How each metric is shown. `singularLabel` replaces `label` when the value is 1. */
const METRIC_TEXT: Record<MetricCode, { label: string; singularLabel?: string; suffix?: string }> = {
  onTargetPercent: { label: "on target", suffix: "%" },
  bestReactionMs: { label: "at best", suffix: " ms" },
  missedReactions: { label: "missed" },
  falseStarts: { label: "false starts", singularLabel: "false start" },
  accuracyPercent: { label: "accuracy", suffix: "%" },
  meanHitMs: { label: "per target", suffix: " ms" },
  hits: { label: "hits", singularLabel: "hit" },
  expiredTargets: { label: "got away" },
};

export function captionOf({ mode, device }: Setup): string {
  return device === "touch" ? `${modes[mode].label}, by touch` : `${modes[mode].label}, by mouse`;
}

export function figuresOf(drill: Drill): Stat[] {
  const figures = metricsOf(drill).map(({ code, value }) => {
    const { label, singularLabel = label, suffix = "" } = METRIC_TEXT[code];
    return { value: formatCount(value) + suffix, label: value === 1 ? singularLabel : label };
  });
  const survived = { value: formatSeconds(drill.nowMs), label: "survived" };
  return drill.plan.count === undefined ? [...figures.slice(0, 2), survived] : figures;
}

export function sequenceLabelOf({ ringRadius, targetScale }: (typeof FITTS_SEQUENCES)[number]): string {
  return `${targetScale > 0.5 ? "big" : "small"}, ${ringRadius > 1000 ? "far" : "near"}`;
}

/** The run's `ScoreNote` as a sentence, if it has one. */
export function explainScore(drill: Drill): string | undefined {
  const note = scoreNoteOf(drill);
  switch (note?.code) {
    case "tooFewReactions":
      return "A time needs at least five shots in time.";
    case "median":
      return "The median of nine.";
    case "medianWithFailures":
      return "The median of nine, in which a miss or a false start is the slowest.";
    case "timedOut":
      return `The 3 minutes ran out after ${note.trials} of ${note.totalTrials} targets.`;
    case "ringScoredZero":
      return "A ring with fewer than five hits scores 0.";
    case "noAim":
      return "The aim never moved.";
    case "noShots":
      return "No shot was fired.";
    default:
      return note satisfies undefined;
  }
}
