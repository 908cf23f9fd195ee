import { accuracy } from "@carom/scoring";
import { isTracking } from "../rules/drills.ts";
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
  kills: "kills",
  meanKillMs: "ms per kill",
} as const;

/** The keys of the settings that a mouse run was played with. */
export const SENSITIVITY_KEY = "sensitivity (cm/360)";
export const FIELD_OF_VIEW_KEY = "field of view";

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

function measureRoom(drill: DrillState): [MetricCode, number | undefined][] {
  const { plan, trigger, trials, expired, onTargetMs, nowMs } = drill;
  if (isTracking(plan)) return [["onTargetPercent", Math.round((100 * onTargetMs) / nowMs)]];
  const hitShare = trigger ? accuracy(onTargetMs, trigger.heldMs) : accuracyOf(drill);
  const kills = plan.room?.health === undefined ? undefined : trials - expired;
  return [
    ["accuracyPercent", hitShare === undefined ? undefined : Math.round(100 * hitShare)],
    ["meanKillMs", kills ? Math.round(nowMs / kills) : undefined],
    ["kills", kills],
    ["expiredTargets", plan.lifeMs === undefined ? undefined : expired],
  ];
}

function measure(drill: DrillState): [MetricCode, number | undefined][] {
  const { plan, shots, expired, onTargetMs, nowMs } = drill;
  if (plan.scoring === "damage") return measureRoom(drill);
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
