import { type Figure, formatCount, formatSeconds } from "@carom/shell";
import { accuracyOf } from "./analysis/habits.ts";
import { reactionsOf } from "./analysis/reactions.ts";
import type { Drill } from "./rules/index.ts";
import { mean } from "./rules/throughput.ts";

/** A run's figures by name, with those that it has none for left out. */
export function statsOf(drill: Drill): Record<string, number> {
  const { plan, shots, expired, onTargetMs, nowMs } = drill;
  if (plan.scoring === "time on target") return { "% on target": Math.round((100 * onTargetMs) / nowMs) };
  if (plan.scoring === "reaction") {
    const { timesMs, missed, falseStarts } = reactionsOf(drill);
    return {
      ...(timesMs.length > 0 && { "ms at best": Math.min(...timesMs) }),
      missed,
      "false starts": falseStarts,
    };
  }
  const hits = shots.filter(({ points }) => points > 0);
  const share = accuracyOf(drill);
  return {
    ...(share !== undefined && { "% accuracy": Math.round(100 * share) }),
    ...(hits.length > 0 && { "ms per target": Math.round(mean(hits.map(({ ms }) => ms))) }),
    hits: hits.length,
    ...(plan.lifeMs !== undefined && { "got away": expired }),
  };
}

const SINGULAR: Record<string, string> = { hits: "hit", "false starts": "false start" };

export function figuresOf(drill: Drill): Figure[] {
  const figures = Object.entries(statsOf(drill)).map(([name, value]) => {
    const [, unit = "", label] = /^(?:(%|ms) )?(.*)/.exec(name) ?? [];
    return {
      value: formatCount(value) + (unit === "ms" ? " ms" : unit),
      label: (value === 1 && SINGULAR[label]) || label,
    };
  });
  const survived = { value: formatSeconds(drill.nowMs), label: "survived" };
  return drill.plan.count === undefined ? [...figures.slice(0, 2), survived] : figures;
}
