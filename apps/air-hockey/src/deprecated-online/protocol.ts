// Protocol 1.1, which hockey had before @carom/netplay. Programs and cached pages still speak it.
import { integerSchema } from "@carom/engine";
import * as v from "valibot";
import type { Match } from "../rules/match.ts";
import type { Seat } from "../rules/table.ts";

/** Its clients run version 1 of the rules, so it ends when they change. */
export const PROTOCOL: string = "1.1";

/** How things stand in a room, as told to one seat. */
export interface Standing {
  phase: "waiting" | "countdown" | "playing" | "paused" | "over";
  seat: Seat;
  title: string;
  /** Which default an untitled room's English `title` is. */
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

const text = (most: number): v.GenericSchema<unknown, string> =>
  v.optional(v.pipe(v.string(), v.trim(), v.normalize(), v.maxLength(most)), "");
const client = { protocol: v.string(), key: v.pipe(v.string(), v.hexadecimal(), v.length(32)) };

/** What `POST api/rooms` takes in this protocol. */
export const requestSchema = v.variant("type", [
  v.object({ type: v.literal("create"), title: text(40), password: text(64), ...client }),
  v.object({ type: v.literal("quick"), ...client }),
  v.object({
    type: v.literal("join"),
    code: v.pipe(text(20), v.toUpperCase()),
    password: text(64),
    ...client,
  }),
]);

/** `GET api/rooms` gives a list of these. */
export const listingSchema = v.object({
  code: v.string(),
  title: v.string(),
  locked: v.boolean(),
  defaultTitle: v.optional(v.picklist(["room-code", "quick-match"])),
});
export type Listing = v.InferOutput<typeof listingSchema>;
