// The messages on a room's socket. Each is a type and a payload.
import * as v from "valibot";
import { MAX_BATCH_COMMANDS } from "./limits.ts";
import type { RaceStanding, WireMatchRecord } from "./match-record.ts";
import type { OnlineGame } from "./online.ts";
import { DEVICES, type RoomState, SERIES_FORMATS } from "./room-state.ts";
import type { WireInput, WireRecording } from "./wire-recording.ts";

/** Both ends must have the same. It includes the version of the rules, since both ends run them. */
export const protocolOf = ({ rules }: Pick<OnlineGame, "rules">): string => `2.${rules.version}`;

/** All that members can say to each other. */
export const EMOTES = ["hello", "good-luck", "nice", "wow", "oops", "good-game"] as const;
export type Emote = (typeof EMOTES)[number];

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Commands for the sender's own seat, which is why they name none. */
export type InputBatch = [
  /** How many commands the client had sent before these. */
  sequence: number,
  /** The client's match time. None of its later commands is earlier. */
  nowMs: number,
  commands: [at: number, command: unknown][],
  /** In a real-time match on an unsteady line: how much earlier the client would like to send its commands. */
  marginMs?: number,
];
export const inputBatchSchema: v.GenericSchema<InputBatch> = v.strictTuple([
  count,
  count,
  v.pipe(v.array(v.strictTuple([count, v.unknown()])), v.maxLength(MAX_BATCH_COMMANDS)),
  v.optional(count),
]);

/** What a member may ask of the room. Only the host may send the last four. */
export const controlSchema = v.variant("type", [
  v.object({
    type: v.literal("profile"),
    name: v.string(),
    device: v.picklist(DEVICES),
    isAway: v.boolean(),
  }),
  v.object({ type: v.literal("ready"), isReady: v.boolean() }),
  /** Takes a free seat, or else a place in the queue. */
  v.object({ type: v.literal("sit") }),
  /** Gives up a seat or a place in the queue, to watch. */
  v.object({ type: v.literal("stand") }),
  /** Whose run a spectator sees, in a race. */
  v.object({ type: v.literal("watch"), seat: count }),
  v.object({ type: v.literal("emote"), emote: v.picklist(EMOTES) }),
  /** Asks for the whole match again. */
  v.object({ type: v.literal("resync") }),
  /** Acknowledges a `record`. */
  v.object({ type: v.literal("recorded"), matchId: v.string() }),
  v.object({ type: v.literal("setup"), index: count }),
  v.object({ type: v.literal("format"), format: v.picklist(SERIES_FORMATS) }),
  /** Starts with those who are ready, if they are enough. */
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("remove"), id: v.string() }),
]);
export type Control = v.InferOutput<typeof controlSchema>;

export type ClientMessage =
  | [type: "input", batch: InputBatch]
  | [type: "control", control: Control]
  /** The payload comes back in a `pong`. Like any message, it shows that the client is there. */
  | [type: "ping", sentMs: number]
  /** Gives up the seat, and a match that is on. */
  | [type: "leave", nothing: null];

/** What the server has confirmed of a session, up to a time. It continues the last `sync`. */
export type Report = [
  nowMs: number,
  /** Those accepted since the last report. */
  inputs: WireInput[],
  /** By seat, in a real-time match: how many of the client's commands have been dealt with. */
  acks: number[],
  checksum: number,
  preview?: Preview,
];

/** Sent while every player of a real-time match has an unsteady line. */
export type Preview = [
  /** The least `marginMs` that a player has asked for. All send their commands this much earlier. */
  marginMs: number,
  /** Commands that have arrived and wait for their time. Each comes again in a report, once it has been applied. */
  inputs: WireInput[],
];

/** A whole session so far, for a client to start from. */
export interface Sync {
  matchId: string;
  /** The match time. A racer's recording ends before it. */
  nowMs: number;
  recording: WireRecording;
  /** In a race: whose run this is, and how everyone stands. */
  seat?: number;
  standings?: RaceStanding[];
}

/** Why a message had no effect. */
export type MessageRefusal =
  "malformed" | "too-frequent" | "not-allowed" | "out-of-turn" | "illegal" | "out-of-time";

export type ServerMessage =
  /** The receiver's own member id. It comes first. */
  | [type: "welcome", id: string]
  | [type: "room", state: RoomState]
  | [type: "sync", sync: Sync]
  | [type: "report", report: Report]
  /** The match goes back to this time. Inputs at it or later never happened. */
  | [type: "rewind", toMs: number]
  | [type: "standings", standings: RaceStanding[]]
  | [type: "record", record: WireMatchRecord]
  | [type: "emote", emote: { id: string; emote: Emote }]
  | [type: "pong", sentMs: number]
  | [type: "refused", refusal: { type: "input" | "control"; reason: MessageRefusal }]
  /** The quick match goes on in the room with this code, where a seat waits. */
  | [type: "moved", code: string];

/** Why the server closed a socket. A client comes back after `restarting`, as after a lost connection. */
export type CloseReason = "left" | "taken-over" | "removed" | "room-error" | "restarting";

/** The server's end of one client's socket. A message that goes to several is the same object each time. */
export interface Peer {
  send(message: ServerMessage): void;
  close(reason: CloseReason): void;
}
