// Of a daily, the first run that is started is the ranked one, whether or not it is finished.
import * as v from "valibot";
import { Preference } from "../preference.ts";

export const FIRST_ATTEMPTS = "daily-attempts";
/** A daily closes after three days, so this is plenty. */
const KEPT = 60;

export const attemptsSchema = v.record(v.string(), v.string());
/** A run's id by `<game>:<board>`, oldest first. */
const attempts = new Preference(FIRST_ATTEMPTS, attemptsSchema, {});

export const firstAttemptAt = (game: string, board: string): string | undefined =>
  attempts.get()[`${game}:${board}`];

/** Notes first attempts, by `<game>:<board>`. One that is noted already stays. */
export function noteAttempts(ids: Record<string, string>): void {
  attempts.update((known) => Object.fromEntries(Object.entries({ ...known, ...ids, ...known }).slice(-KEPT)));
}
