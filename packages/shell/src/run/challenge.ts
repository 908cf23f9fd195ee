import { parse, type Schema } from "@carom/engine";
import * as v from "valibot";
import { readJson } from "../document.ts";
import { packLink, unpackLink } from "../link.ts";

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

/** The address that offers a challenge. */
export function challengeLink(game: string, challenge: Challenge): string {
  return new URL(
    `#/${game}/with/${packLink(JSON.stringify({ format: FORMAT, ...challenge }))}`,
    location.href,
  ).href;
}

/** The reverse, from the link's last part. It throws, saying why, if that is damaged. */
export function readChallenge(data: string): Challenge {
  return parse(v.object({ format: v.literal(FORMAT), ...FIELDS }), readJson(unpackLink(data)), "link");
}
