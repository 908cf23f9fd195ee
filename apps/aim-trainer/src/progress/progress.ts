// What the stored runs say about a player's progress.
import { bestRunOf, type Run } from "@carom/scoring";
import { SENSITIVITY_KEY } from "../analysis/metrics.ts";
import { median } from "../analysis/statistics.ts";
import { SKILL_MODES, type Skill } from "../rules/boards.ts";
import { rules } from "../rules/index.ts";
import { rankOf } from "./ranks.ts";
import type { DailyMedian } from "./trend.ts";

export const DAY_MS = 86_400_000;
/** A smaller change of sensitivity is rounding, as after a change of unit. */
const MIN_SENSITIVITY_CHANGE = 0.01;

export interface SensitivityChange {
  day: number;
  cmPerTurn: number;
}

/** The date on the player's own calendar, as days since 1970. */
export const localDayOf = (ms: number): number =>
  Math.floor((ms - 60_000 * new Date(ms).getTimezoneOffset()) / DAY_MS);

export const runsOn = (board: string, runs: readonly Run[]): Run[] =>
  runs.filter((run) => run.board === board && run.version === rules.version);

export const bestOn = (board: string, runs: readonly Run[]): Run | undefined =>
  bestRunOf({ game: rules.id, version: rules.version, board }, runs);

/** In order of date. */
export function dailyMediansOf(runs: readonly Run[]): DailyMedian[] {
  const scoresByDay = new Map<number, number[]>();
  for (const { finishedAt, score } of runs) {
    const day = localDayOf(finishedAt);
    scoresByDay.set(day, [...(scoresByDay.get(day) ?? []), score]);
  }
  return [...scoresByDay]
    .map(([day, scores]) => ({ day, score: median(scores) }))
    .toSorted((a, b) => a.day - b.day);
}

/** The half year up to the last day played. A longer chart would squeeze the latest days together. */
export const recentOf = (medians: readonly DailyMedian[]): DailyMedian[] =>
  medians.filter(({ day }) => day > medians[medians.length - 1].day - 183);

/** The days on which the sensitivity changed, each with its last value. `runs` are oldest first. */
export function sensitivityChangesOf(runs: readonly Run[]): SensitivityChange[] {
  const changes = new Map<number, number>();
  let current: number | undefined;
  for (const { finishedAt, stats } of runs) {
    const cmPerTurn = stats?.[SENSITIVITY_KEY];
    if (cmPerTurn === undefined) continue;
    current ??= cmPerTurn;
    if (Math.abs(cmPerTurn / current - 1) < MIN_SENSITIVITY_CHANGE) continue;
    changes.set(localDayOf(finishedAt), (current = cmPerTurn));
  }
  return [...changes].map(([day, cmPerTurn]) => ({ day, cmPerTurn }));
}

/** The skill whose best score is lowest on its ranks. There is none until all six have been played. */
export function weakestSkillOf(runs: readonly Run[]): Skill | undefined {
  const standings = SKILL_MODES.flatMap((skill) => {
    const best = bestOn(skill, runs);
    const rank = best && rankOf(skill, best.score);
    return rank ? [{ skill, height: rank.level + rank.share }] : [];
  });
  if (standings.length < SKILL_MODES.length) return undefined;
  return standings.reduce((lowest, each) => (each.height < lowest.height ? each : lowest)).skill;
}
