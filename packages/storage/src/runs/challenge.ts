import { parse, type Schema } from "@carom/engine";
import * as v from "valibot";
import { packLink, unpackLink } from "../files/link-data.ts";
import { parseJson } from "../files/read-file.ts";

/** A setup that came in a link, to be played unranked: perhaps with a run's seed, and its score to beat. */
export interface Challenge {
  setup: unknown;
  seed?: number;
  score?: number;
  board?: string;
}

const FORMAT = 1;
const FIELDS = {
  setup: v.unknown(),
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
  score: v.optional(v.number()),
  board: v.optional(v.string()),
};
export const challengeSchema: Schema<Challenge> = v.object(FIELDS);

/** A challenge as the data part of a link. */
export const packChallenge = (challenge: Challenge): string =>
  packLink(JSON.stringify({ format: FORMAT, ...challenge })) ?? "";

/** The reverse of `packChallenge`. Throws if the data is damaged. */
export function unpackChallenge(data: string): Challenge {
  return parse(v.object({ format: v.literal(FORMAT), ...FIELDS }), parseJson(unpackLink(data)), "link");
}
