import { DEFAULT_TURN_MS } from "../limits.ts";
import type { MatchResult } from "../match-record.ts";
import type { OnlineGame } from "../online.ts";
import type { InputBatch, MessageRefusal } from "../protocol.ts";
import { readCommand, type WireRecording } from "../wire-recording.ts";
import { type Authority, finishedResultOf, forfeitResultOf } from "./authority.ts";
import { ServerSession } from "./server-session.ts";

/** A game with a clock reports its time this often. Commands are reported at once. */
const REPORT_MS = 100;

/** Takes commands from the seat whose turn it is. A seat that lets its time run out forfeits. */
export class TurnsAuthority implements Authority {
  readonly sessions: [ServerSession];
  turn: number | undefined;
  deadlineMs: number | undefined;
  readonly #game: OnlineGame;
  readonly #session: ServerSession;
  readonly #seatCount: number;
  #reportedMs = 0;

  constructor(game: OnlineGame, recording: WireRecording, seatCount: number) {
    this.#game = game;
    this.#session = new ServerSession(game, recording);
    this.sessions = [this.#session];
    this.#seatCount = seatCount;
    this.#startTurn();
    if (this.turn === undefined && !game.rules.clock && !this.#session.status.over)
      throw new TypeError(
        `${game.rules.id} is played in turns, so its status must give the seat to move as turn`,
      );
  }

  get result(): MatchResult | undefined {
    const isOutOfTime = this.deadlineMs !== undefined && this.#session.now >= this.deadlineMs;
    if (isOutOfTime && this.turn !== undefined) return this.forfeit(this.turn, "turn-timeout");
    return finishedResultOf(this.#session);
  }

  receive(seat: number, [, , commands]: InputBatch): MessageRefusal | undefined {
    for (const [, packed] of commands) {
      const command = readCommand(this.#game, packed);
      if (command === undefined) return "malformed";
      if (this.#session.status.turn !== seat) return "out-of-turn";
      if (!this.#session.send(command, seat)) return "illegal";
      this.#startTurn();
      this.#session.report();
    }
    return undefined;
  }

  advanceTo(nowMs: number): void {
    this.#session.advanceTo(nowMs);
    const hasTurnChanged = this.#session.status.turn !== this.turn;
    if (hasTurnChanged) this.#startTurn();
    if (!this.#game.rules.clock || (!hasTurnChanged && nowMs - this.#reportedMs < REPORT_MS)) return;
    this.#reportedMs = nowMs;
    this.#session.report();
  }

  forfeit(seat: number, reason: MatchResult["reason"]): MatchResult {
    return finishedResultOf(this.#session) ?? forfeitResultOf(seat, this.#seatCount, reason);
  }

  #startTurn(): void {
    const { now, status } = this.#session;
    this.turn = status.turn;
    this.deadlineMs =
      status.turn === undefined ? undefined : now + (this.#game.online.limitMs ?? DEFAULT_TURN_MS);
  }
}
