// The fixed limits of rooms and matches. docs/online.md lists them.
import type { OnlineKind } from "./online.ts";

const MINUTE_MS = 60_000;

/** Players and spectators in one room. */
export const MAX_MEMBERS = 100;
/** A match that lasts this long is a draw. */
export const MAX_MATCH_MS: Record<OnlineKind, number> = {
  realtime: 30 * MINUTE_MS,
  race: 30 * MINUTE_MS,
  turns: 120 * MINUTE_MS,
};
/** The time for a turn, in a game that gives no `limitMs`. */
export const DEFAULT_TURN_MS = MINUTE_MS;

/** A real-time match pauses once a player has not been heard for this long. */
export const MAX_SILENCE_MS = 750;
/** How far a racer's clock may be behind the server's. */
export const MAX_RACE_LAG_MS = 5000;

/** How often something may happen: `perSecond` in the long run, and `burst` at once, as after a stall. */
export interface Rate {
  perSecond: number;
  burst: number;
}
/** A client sends at most 125 commands a second. */
export const COMMAND_RATE: Rate = { perSecond: 150, burst: 750 };
/** For Ready, the queue, a profile and the host's choices. */
export const CONTROL_RATE: Rate = { perSecond: 5, burst: 20 };
export const EMOTE_RATE: Rate = { perSecond: 0.5, burst: 3 };
/** A whole recording is sent on joining, on choosing whom to watch, and to a client that is out of step. */
export const SYNC_RATE: Rate = { perSecond: 1, burst: 3 };
export const MAX_BATCH_COMMANDS = 50;
export const MAX_MESSAGE_BYTES = 8192;
