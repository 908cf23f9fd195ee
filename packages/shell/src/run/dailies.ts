// Of a daily, the first run that is started is the ranked one, whether or not it is finished.
import type { Run } from "@carom/scoring";
import * as v from "valibot";
import { today } from "../format.ts";
import { Preference } from "../preference.ts";

export const FIRST_ATTEMPTS = "daily-attempts";
/** A daily closes after three days, so this is plenty. */
const KEPT = 60;

export const attemptsSchema = v.record(v.string(), v.string());
/** A run's id by `<game>:<board>`, oldest first. */
const attempts = new Preference(FIRST_ATTEMPTS, attemptsSchema, {});

const latest = (ids: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(ids).slice(-KEPT));

export const firstAttemptAt = (game: string, board: string): string | undefined =>
  attempts.get()[`${game}:${board}`];

/** Notes first attempts, by `<game>:<board>`. One that is noted already stays. */
export function noteAttempts(ids: Record<string, string>): void {
  attempts.update((known) => latest({ ...known, ...ids, ...known }));
}

/** A ranked result of today's daily makes it the first attempt, whatever else was started on this device. */
export function noteResults(runs: readonly Run[]): void {
  const todays = runs.filter(({ day, board }) => day === today() && board !== undefined);
  const ids = Object.fromEntries(todays.toReversed().map(({ game, board, id }) => [`${game}:${board}`, id]));
  if (todays.length > 0) attempts.update((known) => latest({ ...known, ...ids }));
}
