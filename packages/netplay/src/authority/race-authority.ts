import type { Status } from "@carom/engine";
import { sortKeyOf } from "@carom/scoring";
import { MAX_RACE_LAG_MS } from "../limits.ts";
import type { MatchResult, RaceStanding } from "../match-record.ts";
import type { OnlineGame } from "../online.ts";
import type { InputBatch, MessageRefusal } from "../protocol.ts";
import { readCommand, type WireRecording } from "../wire-recording.ts";
import type { Authority } from "./authority.ts";
import { ServerSession } from "./server-session.ts";

/** A racer's clock starts after the server's, so it is ahead only by drift. */
const MAX_AHEAD_MS = 500;
/** Spectators get a report this often. */
const REPORT_MS = 100;

/**
 * Runs a session for each seat, and works out every score from the commands. A command counts at the time that its
 * client gives, so lag costs nothing, as long as that time is near the server's own.
 */
export class RaceAuthority implements Authority {
  readonly sessions: ServerSession[];
  readonly deadlineMs: number | undefined;
  /** The seats that left before their runs were done. */
  readonly forfeited: Set<number>;
  readonly #game: OnlineGame;
  #nowMs: number;
  #reportedMs = 0;

  constructor(
    game: OnlineGame,
    recordings: readonly WireRecording[],
    forfeited: readonly number[],
    nowMs: number,
  ) {
    this.#nowMs = nowMs;
    this.#game = game;
    this.sessions = recordings.map((recording) => new ServerSession(game, recording));
    this.deadlineMs = game.online.limitMs;
    this.forfeited = new Set(forfeited);
  }

  get standings(): RaceStanding[] {
    const statuses = this.sessions.map(({ status }, seat) =>
      this.#hasScore(seat, status) ? status : undefined,
    );
    // Those with no score come after all who have one, and those who left come last.
    const keys = statuses.map((status, seat) => {
      if (this.forfeited.has(seat)) return -Infinity;
      return status ? sortKeyOf(status) : -Number.MAX_VALUE;
    });
    return statuses.map((status, seat) => ({
      score: status?.score ?? null,
      rank: 1 + keys.filter((key) => key > keys[seat]).length,
      isDone: this.#isDone(seat),
    }));
  }

  get result(): MatchResult | undefined {
    if (!this.sessions.every((_, seat) => this.#isDone(seat))) return undefined;
    const { standings } = this;
    const leaders = standings.flatMap(({ rank }, seat) => (rank === 1 ? [seat] : []));
    return { winner: leaders.length === 1 ? leaders[0] : undefined, reason: "finished", standings };
  }

  receive(seat: number, [sequence, clientMs, commands]: InputBatch): MessageRefusal | undefined {
    const session = this.sessions[seat];
    if (this.forfeited.has(seat)) return "not-allowed";
    // After a refused command, those that follow it belong to another run.
    if (sequence !== session.inputCount) return "illegal";
    const latestMs = Math.min(this.#nowMs + MAX_AHEAD_MS, this.deadlineMs ?? Infinity);
    for (const [at, packed] of commands) {
      const command = readCommand(this.#game, packed);
      if (command === undefined) return "malformed";
      if (at < session.now || at > latestMs) return "out-of-time";
      session.advanceTo(at);
      // Each run is a game for one, whose player has seat 0.
      if (!session.send(command, 0)) return "illegal";
    }
    session.advanceTo(Math.min(clientMs, latestMs));
    return undefined;
  }

  advanceTo(nowMs: number): void {
    this.#nowMs = nowMs;
    const deadlineMs = this.deadlineMs ?? Infinity;
    const earliestMs = Math.min(nowMs - MAX_RACE_LAG_MS, deadlineMs);
    // A late command gains nothing in a game without a clock, so there only the end of the race is enforced.
    if (this.#game.rules.clock || earliestMs === deadlineMs)
      for (const session of this.sessions) session.advanceTo(earliestMs);
    if (nowMs - this.#reportedMs < REPORT_MS) return;
    this.#reportedMs = nowMs;
    for (const session of this.sessions) session.report();
  }

  /** A run that is done keeps its score. The race ends early only if one player remains. */
  forfeit(seat: number, reason: MatchResult["reason"]): MatchResult | undefined {
    if (this.#isDone(seat)) return undefined;
    this.forfeited.add(seat);
    const remaining = [...this.sessions.keys()].filter((other) => !this.forfeited.has(other));
    return remaining.length > 1 ? undefined : { winner: remaining.at(0), reason, standings: this.standings };
  }

  /** Where lower is better, doing nothing must not lead: a run has no score at 0, or if the race ends before it does. */
  #hasScore(seat: number, { incomplete, lowerIsBetter, over, score }: Status): boolean {
    if (incomplete || this.forfeited.has(seat)) return false;
    return !lowerIsBetter || over || (score !== 0 && !this.#isDone(seat));
  }

  #isDone(seat: number): boolean {
    const { status, now } = this.sessions[seat];
    return status.over || now >= (this.deadlineMs ?? Infinity) || this.forfeited.has(seat);
  }
}
