// How a routine's runs compare with the player's recent ones.
import { type Run, sortKeyOf } from "@carom/scoring";
import { median } from "../analysis/statistics.ts";
import { runsOn } from "../progress/progress.ts";

/** How many earlier runs of a drill it is compared with. */
export const RECENT_RUNS = 10;

/** One drill of a routine. */
export interface Comparison {
  /** One of its runs, for the name and the unit. */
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

function compare(own: readonly Run[], history: readonly Run[]): Comparison {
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

/** One comparison for each drill, in the order played. `history` holds all runs, oldest first. */
export function compareRoutine(runIds: readonly string[], history: readonly Run[]): Comparison[] {
  const runs = runIds.flatMap((id) => history.find((run) => run.id === id) ?? []);
  // An unranked run, such as one with no shot, is listed only if its drill has no better one.
  const counted = runs.filter(
    (run) => run.board !== undefined || !runs.some(({ mode, board }) => board && mode === run.mode),
  );
  const keyOf = ({ board, mode }: Run): string | undefined => board ?? mode;
  return [...new Set(counted.map(keyOf))].map((key) =>
    compare(
      counted.filter((run) => keyOf(run) === key),
      history,
    ),
  );
}
