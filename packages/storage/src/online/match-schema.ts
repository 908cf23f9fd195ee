// Validates an online match that comes in a file or a link.
import type { Schema } from "@carom/engine";
import { MATCH_END_REASONS, type MatchSummary, type OnlineMatch } from "@carom/scoring";
import * as v from "valibot";

/** A name has 20 characters, each of which may be many UTF-16 units. */
const MAX_NAME_UNITS = 400;

const seatSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SUMMARY_FIELDS = {
  version: v.literal(1),
  seat: seatSchema,
  names: v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS))), v.minLength(1)),
  numbers: v.optional(v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(1)))),
  winner: v.optional(seatSchema),
  reason: v.picklist(MATCH_END_REASONS),
  scores: v.optional(v.array(v.nullable(v.pipe(v.number(), v.finite())))),
  ranks: v.optional(v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(1)))),
  rivalSeat: v.optional(seatSchema),
};

const MISMATCH = "Its seats, names and scores are not of the same players";

function isConsistent(match: MatchSummary & Partial<OnlineMatch>): boolean {
  const { names, numbers, seat, winner, rivalSeat, scores, ranks, playerIds } = match;
  return (
    rivalSeat !== seat &&
    [seat, winner, rivalSeat].every((each = 0) => each < names.length) &&
    [numbers, scores, ranks, playerIds].every((bySeat) => !bySeat || bySeat.length === names.length)
  );
}

/** It leaves out the players' ids, which a shared replay has no use for. */
export const matchSummarySchema: Schema<MatchSummary> = v.pipe(
  v.object(SUMMARY_FIELDS),
  v.check((match) => isConsistent(match), MISMATCH),
);

export const onlineMatchSchema: Schema<OnlineMatch> = v.pipe(
  v.object({ ...SUMMARY_FIELDS, playerIds: v.array(v.string()) }),
  v.check((match) => isConsistent(match), MISMATCH),
);
