import type { Run } from "./runs.ts";

const DAY_MS = 86_400_000;

/** A date, as days since 1970. */
const numberOf = (day: string): number => Date.parse(day) / DAY_MS;

/**
 * The number of consecutive days with a finished daily, up to `today`, or to yesterday if today has none yet.
 *
 * A daily from when they changed at midnight UTC is followed in time by one that is finished on the next UTC day, even if
 * the player's own date has gone further. `utcToday` is needed for that.
 */
export function streakOf(runs: readonly Run[], today: string, utcToday = today): number {
  const dailies = runs.flatMap(({ day, isLocalDay, finishedAt }) =>
    day === undefined ? [] : [{ day: numberOf(day), isLocalDay, utcDay: Math.floor(finishedAt / DAY_MS) }],
  );
  const lastDay = Math.max(numberOf(today), numberOf(utcToday));
  let [streak, counted] = [0, Infinity];
  let next = { day: numberOf(today), utcDay: numberOf(utcToday) };
  // Of one day's runs, the first that was finished comes last.
  for (const daily of dailies
    .filter(({ day }) => day <= lastDay)
    .toSorted((a, b) => b.day - a.day || b.utcDay - a.utcDay)) {
    const isLinked = next.day - daily.day <= 1 || (!daily.isLocalDay && next.utcDay - daily.day <= 1);
    if (!isLinked) break;
    if (daily.day < counted) streak++;
    counted = daily.day;
    next = daily.isLocalDay ? daily : { day: daily.day, utcDay: daily.day };
  }
  return streak;
}
