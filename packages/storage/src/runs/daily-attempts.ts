// Only the first run that is started of a daily challenge is ranked, whether or not it is finished.
import type { Run } from "@carom/scoring";
import * as v from "valibot";
import { Preference } from "../preference.ts";
import { today } from "../today.ts";

export const FIRST_ATTEMPTS = "daily-attempts";
/** A daily is open for under four days, so this is plenty. */
const MAX_ATTEMPTS = 60;

export const attemptsSchema = v.record(v.string(), v.string());
/** A run's id by `<game>:<board>`, oldest first. */
const attempts = new Preference(FIRST_ATTEMPTS, attemptsSchema, {});

/** Drops the oldest records, but none of today's, however many a backup has just added after them. */
function latest(ids: Record<string, string>): Record<string, string> {
  const kept = Object.entries(ids).filter(
    ([key], index, all) => index >= all.length - MAX_ATTEMPTS || key.includes(today()),
  );
  return Object.fromEntries(kept);
}

/** The id of the first run that was started on a daily's board. */
export const firstAttemptId = (game: string, board: string): string | undefined =>
  attempts.get()[`${game}:${board}`];

/** Records first attempts, by `<game>:<board>`. An existing record is kept. */
export function recordFirstAttempts(ids: Record<string, string>): void {
  attempts.update((known) => latest({ ...known, ...ids, ...known }));
}

/** A ranked result of today's daily makes it the first attempt, whatever else was started on this device. */
export function recordDailyResults(runs: readonly Run[]): void {
  const todays = runs.filter(({ day, board }) => day === today() && board !== undefined);
  const ids = Object.fromEntries(todays.toReversed().map(({ game, board, id }) => [`${game}:${board}`, id]));
  if (todays.length > 0) attempts.update((known) => latest({ ...known, ...ids }));
}
