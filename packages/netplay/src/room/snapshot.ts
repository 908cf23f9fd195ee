// A room as it is stored while the server restarts. docs/formats.md describes it.
import * as v from "valibot";
import { resultSchema } from "../match-record.ts";
import { DEVICES, SERIES_FORMATS } from "../room-state.ts";
import { wireRecordingSchema } from "../wire-recording.ts";

const memberSchema = v.object({
  id: v.string(),
  name: v.string(),
  number: v.number(),
  device: v.picklist(DEVICES),
  isReady: v.boolean(),
  wins: v.number(),
  hasLeft: v.boolean(),
  /** The last match that they played or watched. */
  matchId: v.optional(v.string()),
});
export type MemberSnapshot = v.InferOutput<typeof memberSchema>;

const rosterSchema = v.object({
  members: v.array(memberSchema),
  seats: v.array(v.string()),
  queue: v.array(v.string()),
  /** The ids of those whom the host has removed. */
  removed: v.array(v.string()),
  hostId: v.optional(v.string()),
});
export type RosterSnapshot = v.InferOutput<typeof rosterSchema>;

const matchSchema = v.object({
  id: v.string(),
  players: v.array(v.object({ id: v.string(), name: v.string(), number: v.number() })),
  recordings: v.array(wireRecordingSchema),
  nowMs: v.number(),
  forfeited: v.array(v.number()),
  result: v.optional(resultSchema),
});
export type MatchSnapshot = v.InferOutput<typeof matchSchema>;

/** The shape of a stored room. */
export const roomSnapshotSchema = v.object({
  version: v.literal(1),
  title: v.string(),
  isQuick: v.boolean(),
  setupIndex: v.number(),
  series: v.object({
    format: v.picklist(SERIES_FORMATS),
    wins: v.record(v.string(), v.number()),
    winner: v.optional(v.string()),
  }),
  roster: rosterSchema,
  match: v.optional(matchSchema),
});
/** All that is needed to open a room again, in JSON's types. */
export type RoomSnapshot = v.InferOutput<typeof roomSnapshotSchema>;
