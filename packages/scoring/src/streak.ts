import type { Run } from "./runs.ts";

const DAY_MS = 86_400_000;

/** A date, as days since 1970. */
const numberOf = (day: string): number => Date.parse(day) / DAY_MS;

/**
 * The number of consecutive days with a finished daily, up to `today`, or to yesterday if today has none yet.
 *
 * A daily without `isLocalDay` changed at midnight UTC, when the player's own date may have been a day ahead. So it keeps
 * a streak alive until the day after it ends by `utcToday`, and the next daily by the player's date may be two days later.
 */
export function streakOf(runs: readonly Run[], today: string, utcToday = today): number {
  const daysOf = (some: readonly Run[]): Set<number> =>
    new Set(some.flatMap(({ day }) => (day === undefined ? [] : [numberOf(day)])));
  const localDays = daysOf(runs.filter(({ isLocalDay }) => isLocalDay));
  const utcDays = daysOf(runs.filter(({ isLocalDay }) => !isLocalDay));
  const days = [...daysOf(runs)]
    .filter((day) => day <= Math.max(numberOf(today), numberOf(utcToday)))
    .toSorted((a, b) => b - a);

  /** Whether the streak goes on from `day` to the next day that was played, or to today if there is none. */
  function goesOn(day: number, next: number | undefined): boolean {
    if (next !== undefined) return next - day <= (utcDays.has(day) && localDays.has(next) ? 2 : 1);
    return numberOf(today) - day <= 1 || (utcDays.has(day) && numberOf(utcToday) - day <= 1);
  }

  const firstBroken = days.findIndex((day, k) => !goesOn(day, days[k - 1]));
  return firstBroken < 0 ? days.length : firstBroken;
}
