// The text of the analysis under the results. It is downloaded with `RunAnalysis`.
import { m } from "#messages";
import type { Direction } from "../../analysis/aim-statistics.ts";
import { scoreNoteOf } from "../../analysis/score-explanation.ts";
import type { FITTS_SEQUENCES } from "../../rules/drills.ts";
import type { DrillState } from "../../rules/index.ts";

export const DIRECTION_LABELS: Record<Direction, () => string> = {
  left: m.chart_left,
  right: m.chart_right,
  up: m.chart_up,
  down: m.chart_down,
};

export function sequenceLabelOf({ ringRadius, targetScale }: (typeof FITTS_SEQUENCES)[number]): string {
  const [isBig, isFar] = [targetScale > 0.5, ringRadius > 1000];
  if (isBig) return isFar ? m.fitts_big_far() : m.fitts_big_near();
  return isFar ? m.fitts_small_far() : m.fitts_small_near();
}

/** The run's `ScoreNote` as a sentence, if it has one. */
export function explainScore(drill: DrillState): string | undefined {
  const note = scoreNoteOf(drill);
  switch (note?.code) {
    case "tooFewReactions":
      return m.note_too_few_reactions();
    case "median":
      return m.note_median();
    case "medianWithFailures":
      return m.note_median_with_failures();
    case "timedOut":
      return m.note_timed_out(note);
    case "ringScoredZero":
      return m.note_ring_scored_zero();
    case "noAim":
      return m.note_no_aim();
    case "noShots":
      return m.note_no_shots();
    default:
      return note satisfies undefined;
  }
}
