import { accuracy } from "@carom/scoring";
import { mean } from "../rules/fitts-throughput.ts";
import type { DrillState } from "../rules/state.ts";
import { reactionsOf } from "./reactions.ts";

/** Each metric's key in a result's `stats`. The keys are stored and head the CSV's columns, so they never change. */
const STORED_KEYS = {
  onTargetPercent: "% on target",
  bestReactionMs: "ms at best",
  missedReactions: "missed",
  falseStarts: "false starts",
  accuracyPercent: "% accuracy",
  meanHitMs: "ms per target",
  hits: "hits",
  expiredTargets: "got away",
} as const;

export type MetricCode = keyof typeof STORED_KEYS;

export interface Metric {
  code: MetricCode;
  value: number;
}

/** The share of shots that hit. A Fitts test leaves out those before a ring has begun. */
export function accuracyOf({ plan, shots, fired }: DrillState): number | undefined {
  const hits = shots.filter(({ points }) => points > 0).length;
  return accuracy(hits, plan.scoring === "throughput" ? shots.length : fired);
}

function measure(drill: DrillState): [MetricCode, number | undefined][] {
  const { plan, shots, expired, onTargetMs, nowMs } = drill;
  if (plan.scoring === "time on target") return [["onTargetPercent", Math.round((100 * onTargetMs) / nowMs)]];
  if (plan.scoring === "reaction") {
    const { timesMs, missed, falseStarts } = reactionsOf(drill);
    return [
      ["bestReactionMs", timesMs.length > 0 ? Math.min(...timesMs) : undefined],
      ["missedReactions", missed],
      ["falseStarts", falseStarts],
    ];
  }
  const hits = shots.filter(({ points }) => points > 0);
  const hitShare = accuracyOf(drill);
  return [
    ["accuracyPercent", hitShare === undefined ? undefined : Math.round(100 * hitShare)],
    ["meanHitMs", hits.length > 0 ? Math.round(mean(hits.map(({ ms }) => ms))) : undefined],
    ["hits", hits.length],
    ["expiredTargets", plan.lifeMs === undefined ? undefined : expired],
  ];
}

/** A run's metrics in the order that the results show them, without those that have no value. */
export function metricsOf(drill: DrillState): Metric[] {
  return measure(drill).flatMap(([code, value]) => (value === undefined ? [] : [{ code, value }]));
}

/** A run's metrics as they are stored with its result. */
export function statsOf(drill: DrillState): Record<string, number> {
  return Object.fromEntries(metricsOf(drill).map(({ code, value }) => [STORED_KEYS[code], value]));
}
