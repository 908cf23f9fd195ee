import { describeScore } from "@carom/shell";
import { formatCount, formatNumber, formatSeconds, type Stat } from "@carom/ui";
import { m } from "#messages";
import { type MetricCode, metricsOf } from "../../analysis/metrics.ts";
import { findSensitivity } from "../../analysis/sensitivity-finding.ts";
import { modes } from "../../modes.ts";
import { drillConfigOf } from "../../rules/drills.ts";
import { type DrillState, rules, type Setup } from "../../rules/index.ts";
import { SENSITIVITY_FACTORS } from "../../rules/sensitivity-trials.ts";
import { nameOf } from "./drills.ts";

interface MetricText {
  label: (inputs: { count: number }) => string;
  withUnit?: (inputs: { value: string }) => string;
}

const METRIC_TEXT: Record<MetricCode, MetricText> = {
  onTargetPercent: { label: m.stat_on_target, withUnit: m.unit_percent },
  bestReactionMs: { label: m.stat_best_reaction, withUnit: m.unit_ms },
  missedReactions: { label: m.stat_missed },
  falseStarts: { label: m.stat_false_starts },
  accuracyPercent: { label: m.stat_accuracy, withUnit: m.unit_percent },
  meanHitMs: { label: m.stat_per_target, withUnit: m.unit_ms },
  hits: { label: m.stat_hits },
  expiredTargets: { label: m.stat_expired },
  kills: { label: m.stat_kills },
  meanKillMs: { label: m.stat_per_kill, withUnit: m.unit_ms },
};

/** A room drill has only one device. */
export function captionOf(setup: Setup): string {
  const drill = nameOf(setup);
  if (drillConfigOf(setup).room) return drill;
  return setup.device === "touch" ? m.result_by_touch({ drill }) : m.result_by_mouse({ drill });
}

/** The centimetres for a full turn at one of the sensitivities that were tried. */
export const formatTrialCm = (cmPerTurn: number, level: number): string =>
  formatNumber(cmPerTurn / SENSITIVITY_FACTORS[level], cmPerTurn < 15 ? 1 : 0);

/** The score, or what the sensitivity trials found. */
export function headlineOf(drill: DrillState, setup: Setup): string {
  const score = describeScore({ modes }, { ...rules.status(drill), mode: setup.mode }).text;
  if (setup.mode !== "sensitivity") return score;
  const finding = findSensitivity(drill);
  if (finding.code === "unfinished") return score;
  if (finding.code !== "best")
    return finding.code === "tooFewHits" ? m.finder_no_result() : m.finder_no_difference();
  // A higher sensitivity takes fewer centimetres.
  const [min, max] = [finding.to, finding.from].map((level) => formatTrialCm(setup.cmPerTurn, level));
  return min === max ? m.unit_cm_per_turn({ cm: min }) : m.finder_range({ min, max });
}

export function figuresOf(drill: DrillState): Stat[] {
  const figures = metricsOf(drill).map(({ code, value: count }) => {
    const { label, withUnit } = METRIC_TEXT[code];
    const value = formatCount(count);
    return { value: withUnit?.({ value }) ?? value, label: label({ count }) };
  });
  const survived = { value: formatSeconds(drill.nowMs), label: m.stat_survived() };
  return drill.plan.count === undefined ? [...figures.slice(0, 2), survived] : figures;
}
