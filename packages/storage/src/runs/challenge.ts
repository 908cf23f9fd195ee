import type { Schema } from "@carom/engine";
import * as v from "valibot";

/** A setup that came in a link, to be played unranked: perhaps with a run's seed, and its score to beat. */
export interface Challenge {
  setup: unknown;
  seed?: number;
  score?: number;
  board?: string;
}

export const CHALLENGE_FIELDS = {
  setup: v.unknown(),
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
  score: v.optional(v.number()),
  board: v.optional(v.string()),
};
export const challengeSchema: Schema<Challenge> = v.object(CHALLENGE_FIELDS);
