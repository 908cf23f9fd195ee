import { clamp } from "@carom/engine";
import type { MatchResult } from "../match-record.ts";
import type { OnlineGame } from "../online.ts";
import type { InputBatch, MessageRefusal, Preview } from "../protocol.ts";
import { packCommand, readCommand, type WireInput, type WireRecording } from "../wire-recording.ts";
import { type Authority, finishedResultOf, forfeitResultOf } from "./authority.ts";
import { type LogCheckpoint, ServerSession } from "./server-session.ts";

/**
 * A report goes out at once after an urgent event, and otherwise in the first tick this long after the last. That is
 * every 32 ms, and a busy server's slower ticks don't make it twice as long.
 */
const REPORT_MS = 24;
/** A command waits for its time for at most this long. */
const MAX_AHEAD_MS = 600;
/** The last two checkpoints are kept, so a rewind can go back at least this far. */
const CHECKPOINT_MS = 10_000;

interface QueuedCommand {
  dueMs: number;
  seat: number;
  command: unknown;
  /** What the seat's ack is once this has been dealt with. */
  ack: number;
  isPreviewed: boolean;
}

/**
 * Applies each command at the time that its client asked for, or at once if it comes late.
 *
 * Commands are late less often if they are sent with a margin. But a player who alone ran further ahead would learn of
 * the others' commands that much later. So all take the least margin that any of them asks for, and commands are
 * passed on while they wait for their time.
 */
export class RealtimeAuthority implements Authority {
  readonly sessions: [ServerSession];
  readonly #game: OnlineGame;
  readonly #session: ServerSession;
  readonly #acks: number[];
  /** By seat: the margin that its client asks for. */
  readonly #marginsMs: number[];
  /** In the order in which they are due. */
  readonly #queue: QueuedCommand[] = [];
  #checkpoints: [older: LogCheckpoint, newer: LogCheckpoint];
  #reportedMs: number;
  #isUrgent = false;

  constructor(game: OnlineGame, recording: WireRecording, seatCount: number) {
    this.#game = game;
    this.#session = new ServerSession(game, recording, (event) => {
      this.#isUrgent ||= game.online.isUrgent?.(event) ?? false;
    });
    this.sessions = [this.#session];
    this.#acks = Array<number>(seatCount).fill(0);
    this.#marginsMs = Array<number>(seatCount).fill(0);
    this.#reportedMs = this.#session.now;
    const start = this.#session.checkpoint();
    this.#checkpoints = [start, start];
  }

  get result(): MatchResult | undefined {
    return finishedResultOf(this.#session);
  }

  receive(seat: number, [sequence, , commands, marginMs = 0]: InputBatch): MessageRefusal | undefined {
    const { now } = this.#session;
    for (const [index, [at, packed]] of commands.entries()) {
      const command = readCommand(this.#game, packed);
      if (command === undefined) return "malformed";
      const dueMs = clamp(at, now, now + MAX_AHEAD_MS);
      this.#enqueue({ dueMs, seat, command, ack: sequence + index + 1, isPreviewed: false });
    }
    this.#marginsMs[seat] = marginMs;
    return undefined;
  }

  advanceTo(nowMs: number): void {
    const session = this.#session;
    let done = 0;
    for (; this.#queue[done]?.dueMs <= nowMs; done++) {
      const { dueMs, seat, command, ack } = this.#queue[done];
      session.advanceTo(dueMs);
      session.send(command, seat);
      this.#acks[seat] = ack;
    }
    this.#queue.splice(0, done);
    session.advanceTo(nowMs);

    const [, newer] = this.#checkpoints;
    if (session.now - newer.session.now >= CHECKPOINT_MS) this.#checkpoints = [newer, session.checkpoint()];
    if (!this.#isUrgent && nowMs - this.#reportedMs < REPORT_MS) return;
    this.#isUrgent = false;
    this.#reportedMs = nowMs;
    session.report(this.#acks, this.#takePreview());
  }

  /** Undoes all that happened from `ms` on, and drops the commands that wait. Returns the time that it went back to. */
  rewindTo(ms: number): number {
    const [older] = this.#checkpoints;
    // Inputs at a checkpoint's own time may be part of it, and can't be undone.
    const toMs = Math.max(Math.floor(ms), older.session.now + 1);
    this.#session.rewindTo(toMs, older);
    this.#checkpoints = [older, older];
    this.#queue.length = 0;
    this.#acks.fill(0);
    this.#reportedMs = toMs;
    return toMs;
  }

  forfeit(seat: number, reason: MatchResult["reason"]): MatchResult {
    return this.result ?? forfeitResultOf(seat, this.#acks.length, reason);
  }

  #takePreview(): Preview | undefined {
    const marginMs = Math.min(...this.#marginsMs);
    if (marginMs === 0) return undefined;
    const inputs: WireInput[] = [];
    for (const entry of this.#queue) {
      if (!entry.isPreviewed)
        inputs.push([entry.dueMs, entry.seat, packCommand(this.#game.online, entry.command)]);
      entry.isPreviewed = true;
    }
    return [marginMs, inputs];
  }

  #enqueue(entry: QueuedCommand): void {
    this.#queue.splice(this.#queue.findLastIndex(({ dueMs }) => dueMs <= entry.dueMs) + 1, 0, entry);
  }
}
