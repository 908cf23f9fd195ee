import type { MatchResult, RaceStanding } from "../match-record.ts";
import type { InputBatch, MessageRefusal } from "../protocol.ts";
import type { ServerSession } from "./server-session.ts";

/** Decides which commands count, and when, for one kind of match. Times are milliseconds of play. */
export interface Authority {
  /** One that all seats share, or in a race one for each seat. */
  readonly sessions: readonly ServerSession[];
  /** Set once the match has ended by its own rules or limits. */
  readonly result: MatchResult | undefined;
  /** When the race or the turn runs out. */
  readonly deadlineMs?: number | undefined;
  /** The seat to move, in a game of turns. */
  readonly turn?: number | undefined;
  readonly standings?: RaceStanding[];
  /** Takes a seat's commands, or says why one of them is refused. */
  receive(seat: number, batch: InputBatch): MessageRefusal | undefined;
  advanceTo(nowMs: number): void;
  /** Takes a seat out of the match. Gives the result if that ends it. */
  forfeit(seat: number, reason: MatchResult["reason"]): MatchResult | undefined;
}

/** The result of a shared session that the rules have ended. */
export const finishedResultOf = ({ status }: ServerSession): MatchResult | undefined =>
  status.over ? { winner: status.winner, reason: "finished" } : undefined;

/** A shared session can't go on without a player. Of two, the other wins. Of more, nobody does. */
export const forfeitResultOf = (
  seat: number,
  seatCount: number,
  reason: MatchResult["reason"],
): MatchResult => ({
  winner: seatCount === 2 ? 1 - seat : undefined,
  reason,
});
