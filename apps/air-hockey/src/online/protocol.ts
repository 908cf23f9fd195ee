// What a client and the server say to each other.
import { integerSchema } from "@carom/engine";
import type { Point } from "@carom/physics";
import * as v from "valibot";
import { rules } from "../rules/index.ts";
import { aimMallet } from "../rules/mallet.ts";
import type { Match } from "../rules/match.ts";
import { clampToHalf, type Seat } from "../rules/table.ts";

/** Both ends must have the same, since both run the rules. */
export const PROTOCOL: string = `1.${rules.version}`;
/** The close code for a socket whose seat has been taken up by a newer one. */
export const TAKEN_OVER = 4100;
/** The close code for the sockets of a room that an exception has ended. */
export const ROOM_FAULT = 4101;
export const MAX_TITLE = 40;
export const MAX_PASSWORD = 64;

const text = (most: number): v.GenericSchema<unknown, string> =>
  v.optional(v.pipe(v.string(), v.trim(), v.normalize(), v.maxLength(most)), "");
/** `key` is the client's secret. Whoever shows it again gets the same seat. */
const client = { protocol: v.string(), key: v.pipe(v.string(), v.hexadecimal(), v.length(32)) };

/** `POST api/rooms` takes this. It answers `create` and `quick` with a code, and `join` with a reservation. */
export const requestSchema = v.variant("type", [
  v.object({ type: v.literal("create"), title: text(MAX_TITLE), password: text(MAX_PASSWORD), ...client }),
  v.object({ type: v.literal("quick"), ...client }),
  v.object({
    type: v.literal("join"),
    code: v.pipe(text(20), v.toUpperCase()),
    password: text(MAX_PASSWORD),
    ...client,
  }),
]);
export type RoomRequest = v.InferOutput<typeof requestSchema>;

/** The HTTP status and the words for each refusal. Being asked for a password is no fault, so that has 200. */
export const REFUSALS = {
  outdated: [409, "This page and the server are of different versions. Reload to update."],
  missing: [404, "There is no such room. It closes when its players have left."],
  full: [409, "Both seats in this room are taken."],
  over: [409, "The match in this room is over. A player who leaves, or is away for 30 seconds, forfeits."],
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
} as const;
export type Refusal = keyof typeof REFUSALS;

/** Which default an untitled room's English `title` is, so that a client can show it in its own language. */
const defaultTitleSchema = v.optional(v.picklist(["room-code", "quick-match"]));

/** `GET api/rooms` gives a list of these. */
export const listingSchema = v.object({
  code: v.string(),
  title: v.string(),
  locked: v.boolean(),
  defaultTitle: defaultTitleSchema,
});
export type Listing = v.InferOutput<typeof listingSchema>;

/** How things stand in a room, as told to one seat. */
export interface Standing {
  phase: "waiting" | "countdown" | "playing" | "paused" | "over";
  seat: Seat;
  title: string;
  defaultTitle?: Listing["defaultTitle"];
  quick: boolean;
  rivalHere: boolean;
  /** What is left of the countdown, or of the wait for a player who has dropped. */
  msLeft: number;
  /** By seat. */
  rematch: boolean[];
  winner?: Seat;
  forfeit: boolean;
}

/** All that a client sends in play: a mallet's target, for after a step. That step also names the move. */
export const moveSchema = v.strictTuple([
  integerSchema,
  integerSchema,
  integerSchema,
  v.pipe(integerSchema, v.minValue(1)),
]);
export type Move = [step: number, x: number, y: number, speed: number];

/** A move as the server took it. */
export type Ruling = [step: number, seat: Seat, ...move: Move];

/** The server's word on all steps up to one: the moves in them, and a check on where they leave the puck. */
export type Report = [step: number, check: number, rulings: Ruling[]];

/** A whole match, for a client to start from. */
export interface Sync {
  step: number;
  match: Omit<Match, "world">;
  world: number[];
}

export function checkOf({ world, puck, goals }: Match): number {
  const { x, y }: Point = puck === null ? { x: goals[0], y: goals[1] } : world.disc(puck);
  return Math.round(1000 * x + 7000 * y) & 0x7fff;
}

export function applyMove(match: Match, seat: Seat, [, x, y, speed]: Move): void {
  aimMallet(match.mallets[seat], clampToHalf(seat, { x, y }), speed);
}
