// Whether daily medians rise or fall by more than noise: the Mann-Kendall test, with the Theil-Sen slope.
import { median, sum } from "../analysis/statistics.ts";

export interface DailyMedian {
  /** The player's local date, as days since 1970. */
  day: number;
  score: number;
}

export type Trend =
  | { code: "tooFewDays"; missing: number }
  | { code: "noise"; days: number }
  /** `perWeek` is the size of the change, in the score's own unit. */
  | { code: "better" | "worse"; days: number; perWeek: number };

/** With fewer days, not even a rise on every day is more than chance. */
const MIN_DAYS = 5;
/** Only this many of the latest days played count. */
const MAX_DAYS = 30;
/** Chance gives a z score beyond this once in 20. */
const Z_CRITICAL = 1.96;

export function trendOf(medians: readonly DailyMedian[], lowerIsBetter = false): Trend {
  const recent = medians.slice(-MAX_DAYS);
  const days = recent.length;
  if (days < MIN_DAYS) return { code: "tooFewDays", missing: MIN_DAYS - days };
  const slopes = recent.flatMap((a, k) =>
    recent.slice(k + 1).map((b) => (b.score - a.score) / (b.day - a.day)),
  );
  const statistic = sum(slopes.map(Math.sign));
  const zScore = (Math.abs(statistic) - 1) / Math.sqrt((days * (days - 1) * (2 * days + 5)) / 18);
  const perWeek = 7 * Math.abs(median(slopes));
  if (zScore < Z_CRITICAL || perWeek === 0) return { code: "noise", days };
  return { code: statistic > 0 === lowerIsBetter ? "worse" : "better", days, perWeek };
}
