import { formatCount, formatSeconds, type Stat } from "@carom/ui";
import { m } from "#messages";
import { type MetricCode, metricsOf } from "../../analysis/metrics.ts";
import { modes } from "../../modes.ts";
import type { DrillState, Setup } from "../../rules/index.ts";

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
};

export function captionOf({ mode, device }: Setup): string {
  const drill = modes[mode].label;
  return device === "touch" ? m.result_by_touch({ drill }) : m.result_by_mouse({ drill });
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
