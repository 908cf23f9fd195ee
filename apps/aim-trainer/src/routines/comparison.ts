// How a routine's runs compare with the player's recent ones.
import { type Run, sortKeyOf } from "@carom/scoring";
import { median } from "../analysis/statistics.ts";
import { runsOn } from "../progress/progress.ts";
import type { Drill } from "./routine.ts";

/** How many earlier runs of a drill it is compared with. */
export const RECENT_RUNS = 10;

/** One drill of a routine. */
export interface Comparison {
  drill: Drill;
  /** One of its runs, for the unit. */
  run: Run;
  /** The median of its runs in the routine. Absent if none of them was ranked. */
  score?: number;
  /** The median of the recent runs before those. */
  recent?: number;
  /** The share by which `score` is better than `recent`. Worse is negative. */
  change?: number;
  isNewBest: boolean;
}

const medianScoreOf = (runs: readonly Run[]): number | undefined =>
  runs.length > 0 ? Math.round(median(runs.map(({ score }) => score))) : undefined;

function compare(own: readonly Run[], history: readonly Run[]): Omit<Comparison, "drill"> {
  const [run] = own;
  if (run.board === undefined) return { run, isNewBest: false };
  const earlier = runsOn(run.board, history).filter(({ finishedAt }) => finishedAt < run.finishedAt);
  const [score = 0, recent] = [medianScoreOf(own), medianScoreOf(earlier.slice(-RECENT_RUNS))];
  const change = recent ? ((run.lowerIsBetter ? -1 : 1) * (score - recent)) / recent : undefined;
  const best = Math.max(...own.map(sortKeyOf));
  return {
    run,
    score,
    recent,
    change,
    isNewBest: earlier.length > 0 && earlier.every((each) => sortKeyOf(each) < best),
  };
}

/** One comparison for each drill, in the order played. `drills` has one for each run, and `history` all runs, oldest first. */
export function compareRoutine(
  drills: readonly Drill[],
  runIds: readonly string[],
  history: readonly Run[],
): Comparison[] {
  const keys = drills.map((drill) => JSON.stringify(drill));
  return [...new Set(keys)].flatMap((key) => {
    const runs = history.filter(({ id }) => keys[runIds.indexOf(id)] === key);
    // A run with no shot has no board. If the device was changed on the way, the last one counts.
    const board = runs.findLast((run) => run.board !== undefined)?.board;
    const counted = runs.filter((run) => run.board === board);
    return counted.length > 0 ? [{ drill: drills[keys.indexOf(key)], ...compare(counted, history) }] : [];
  });
}
