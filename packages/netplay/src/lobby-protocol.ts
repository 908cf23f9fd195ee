// What the lobby's HTTP routes take and give, and the codes with which a room's socket is closed.
import * as v from "valibot";
import type { CloseReason } from "./protocol.ts";

/** The longest title of a room. */
export const MAX_TITLE = 40;
/** The longest password of a room. */
export const MAX_PASSWORD = 64;

/** A lobby's event stream is never silent for longer, so that a proxy keeps it open and a client can tell if it is dead. */
export const LOBBY_HEARTBEAT_MS = 15_000;

/** The wait before a client asks again after a temporary failure. */
export const RETRY_MS = 1000;

/** The WebSocket close code for each reason. They have been released, so they never change. */
export const CLOSE_CODES: Readonly<Record<CloseReason, number>> = {
  "taken-over": 4100,
  "room-error": 4101,
  left: 4102,
  removed: 4103,
  restarting: 4104,
};

export const listingSchema = v.object({
  code: v.string(),
  /** Empty if its host gave none. */
  title: v.string(),
  locked: v.boolean(),
  isQuick: v.boolean(),
  /** Whether someone in it is waiting for more players. */
  isOpen: v.boolean(),
  isPlaying: v.boolean(),
  /** `players` of its `seats` are taken. */
  players: v.number(),
  seats: v.number(),
  spectators: v.number(),
});
/** A room, as the lobby lists it. */
export type Listing = v.InferOutput<typeof listingSchema>;

/** The HTTP status and the words for each refusal. Being asked for a password is no fault, so that has 200. */
export const REFUSALS = {
  outdated: [409, "This page and the server are of different versions. Reload to update."],
  "no-game": [404, "This server has no rooms for that game."],
  missing: [404, "There is no such room. It closes when its players have left."],
  /** `params.game` is the id of the room's game. */
  "other-game": [409, "That room is for another game."],
  removed: [403, "The host has removed you from the room."],
  crowded: [409, "This room has as many people as it can hold."],
  locked: [200, "This room has a password."],
  password: [200, "That is not the password."],
  tries: [429, "Too many wrong passwords. Try again in a minute."],
  guessing: [
    429,
    "Too many wrong passwords for this room have come from your network. Try again in a minute.",
  ],
  seats: [
    429,
    "You have a seat in too many rooms. One that you have left empty is given up within two minutes.",
  ],
  rooms: [429, "Your network has as many rooms open as this server allows. Join one, or try again later."],
  // These two go only to a client of a legacy protocol, which can't watch.
  full: [409, "Both seats in this room are taken."],
  over: [409, "The match in this room is over. A player who leaves, or is away for 30 seconds, forfeits."],
} as const;
/** Why the lobby said no. It is the `code` of the client's `Failure`. */
export type Refusal = keyof typeof REFUSALS;
