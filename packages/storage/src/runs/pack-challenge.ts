import { parse } from "@carom/engine";
import * as v from "valibot";
import { packLink, unpackLink } from "../files/link-data.ts";
import { parseJson } from "../files/parse-json.ts";
import { CHALLENGE_FIELDS, type Challenge } from "./challenge.ts";

const FORMAT = 1;

/** A challenge as the data part of a link. Undefined if that would be too long. */
export const packChallenge = (challenge: Challenge): string | undefined =>
  packLink(JSON.stringify({ format: FORMAT, ...challenge }));

/** The reverse of `packChallenge`. Throws if the data is damaged. */
export function unpackChallenge(data: string): Challenge {
  return parse(
    v.object({ format: v.literal(FORMAT), ...CHALLENGE_FIELDS }),
    parseJson(unpackLink(data)),
    "link",
  );
}
