import type { Recording } from "@carom/engine";
import { MATCH_END_REASONS } from "@carom/scoring";
import * as v from "valibot";
import type { OnlineGame, OnlineKind } from "./online.ts";
import { toRecording, type WireRecording } from "./wire-recording.ts";

/** Why a match ended: one of `MATCH_END_REASONS` in @carom/scoring. */
export type EndReason = (typeof MATCH_END_REASONS)[number];

const standingSchema = v.object({
  /** Null for a player who has left, or whose run has no score. */
  score: v.nullable(v.number()),
  /** From 1. Equal scores share a rank. */
  rank: v.number(),
  isDone: v.boolean(),
});
/** One player's place in a race. */
export type RaceStanding = v.InferOutput<typeof standingSchema>;

export const resultSchema = v.object({
  /** The winning seat. Absent in a draw. */
  winner: v.optional(v.number()),
  reason: v.picklist(MATCH_END_REASONS),
  /** By seat, in a race. */
  standings: v.optional(v.array(standingSchema)),
});
/** How a match ended. No recording holds this, since a forfeit is not a command. */
export type MatchResult = v.InferOutput<typeof resultSchema>;

/** A finished match, from the side of one of its players. */
export interface MatchRecord<Stored = Recording> extends MatchResult {
  version: 1;
  id: string;
  kind: OnlineKind;
  /** The code of the room that it was played in. */
  room: string;
  /** The one recording of a shared session. A race has one for each seat: null for all but this player and their best rival. */
  recordings: (Stored | null)[];
  /** By seat. A player who gave no name has "". */
  names: string[];
  /** By seat: the number that each player had in the room, which stands for an empty name. */
  numbers?: number[];
  /** By seat. An id stays the same from match to match. */
  playerIds: string[];
  /** This player's seat. */
  seat: number;
  /** Milliseconds since 1970, by the server's clock. */
  finishedAt: number;
}

/** A `MatchRecord` as the server sends it. */
export type WireMatchRecord = MatchRecord<WireRecording>;

/** Unpacks the recordings in a record from the server. */
export const toMatchRecord = (online: OnlineGame["online"], record: WireMatchRecord): MatchRecord => ({
  ...record,
  recordings: record.recordings.map((recording) => recording && toRecording(online, recording)),
});
