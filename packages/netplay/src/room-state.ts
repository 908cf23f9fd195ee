// What everyone in a room is told about it.
import type { MatchResult } from "./match-record.ts";

/** The loser gives their seat to the first in the queue after each match, or after a series. */
export const SERIES_FORMATS = ["winner-stays", "best-of-3", "best-of-5"] as const;
export type SeriesFormat = (typeof SERIES_FORMATS)[number];

export const DEVICES = ["mouse", "touch"] as const;
export type Device = (typeof DEVICES)[number];

/** `away` is connected with the page hidden. `disconnected` may still come back to their seat, and `left` has none. */
export type Presence = "here" | "away" | "disconnected" | "left";

/** A player or a spectator. */
export interface MemberState {
  /** The hash of their key. */
  id: string;
  /** Empty if they gave none. */
  name: string;
  /** From 1, in the order of arrival, to tell apart those with no name. */
  number: number;
  presence: Presence;
  isReady: boolean;
  /** The matches that they have won in this room. */
  wins: number;
}

/** The matches between the same players, until one has won enough. */
export interface SeriesState {
  format: SeriesFormat;
  /** By member id. */
  wins: Record<string, number>;
  /** The id of the member who has won it. */
  winner?: string;
}

export type MatchPhase = "countdown" | "playing" | "paused" | "over";

/** The match that is on, or else the last one. Its times are as of the moment at which it was sent. */
export interface MatchState {
  id: string;
  phase: MatchPhase;
  /** By seat. */
  players: Pick<MemberState, "id" | "name" | "number">[];
  /** Milliseconds played. */
  nowMs: number;
  /** The match time at which the race or the turn runs out. */
  deadlineMs?: number;
  /** The seat to move. */
  turn?: number;
  /** The seats that a paused match waits for. */
  awaited: number[];
  /** What is left of the countdown, or of that wait. */
  waitMs: number;
  result?: MatchResult;
}

/** The seat that a member plays in, if any. */
export function seatOf({ players }: Pick<MatchState, "players">, id: string | undefined): number | undefined {
  const seat = players.findIndex((player) => player.id === id);
  return seat < 0 ? undefined : seat;
}

/** A room, as of the moment at which this was sent. */
export interface RoomState {
  code: string;
  /** Empty if its host gave none. */
  title: string;
  /** A quick match's room has no host. */
  isQuick: boolean;
  hostId?: string;
  /** Everyone who is in the room, and those who have left it with a win. */
  members: MemberState[];
  /** The ids of those who play the next match, and of those who wait for a seat. */
  seats: string[];
  queue: string[];
  /** The next match's setup, as an index into `setupsOf`, and the device that everyone will use. */
  setupIndex: number;
  device: Device;
  series: SeriesState;
  /** In a quick match: how long those who aren't ready have left, before they lose their seats. */
  readyWithinMs?: number;
  /** The least time between a real-time player's batches of commands. It is 0 unless the server is busy. */
  batchMs: number;
  match?: MatchState;
}
