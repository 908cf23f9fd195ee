import { type Checkpoint, type Emit, Session, type Status } from "@carom/engine";
import type { OnlineGame } from "../online.ts";
import type { Peer, Preview, Report, ServerMessage } from "../protocol.ts";
import { packCommand, readCommand, readPage, type WireInput, type WireRecording } from "../wire-recording.ts";
import { InputLog } from "./input-log.ts";

/** A checkpoint, with the length that the log had then. */
export interface LogCheckpoint {
  session: Checkpoint<unknown>;
  logLength: number;
}

/** One `Session` on the server: it logs what the rules accept, and reports that to its subscribers. */
export class ServerSession {
  readonly subscribers = new Set<Peer>();
  readonly #game: OnlineGame;
  readonly #session: Session<unknown, unknown, unknown, unknown>;
  readonly #log = new InputLog();
  #unreported: WireInput[] = [];
  #acks: readonly number[] = [];

  /** Continues a recording, which for a new match is empty. Throws if these rules can't have made it. */
  constructor(
    game: OnlineGame,
    { setup, seed, version, pages, endedAt }: WireRecording,
    onEvent?: Emit<unknown>,
  ) {
    if (version !== game.rules.version)
      throw new RangeError(`The match was begun under rules version ${version}`);
    this.#game = game;
    this.#session = new Session(game.rules, setup, seed, { onEvent, record: false, validate: false });
    this.#replay(pages.flatMap(readPage), endedAt);
  }

  get state(): unknown {
    return this.#session.state;
  }

  get now(): number {
    return this.#session.now;
  }

  get status(): Status {
    return this.#session.status;
  }

  get inputCount(): number {
    return this.#log.length;
  }

  advanceTo(ms: number): void {
    this.#session.advanceTo(ms);
  }

  /** Applies a command from `readCommand` now. False if the rules refuse it. */
  send(command: unknown, seat: number): boolean {
    if (!this.#session.send(command, seat)) return false;
    const input: WireInput = [this.now, seat, packCommand(this.#game.online, command)];
    this.#log.push(input);
    this.#unreported.push(input);
    return true;
  }

  /** Tells the subscribers all that has happened since the last report. Without `acks`, it reads the list last given. */
  report(acks = this.#acks, preview?: Preview): void {
    this.#acks = acks;
    const inputs = this.#unreported;
    this.#unreported = [];
    if (this.subscribers.size === 0) return;
    const report: Report = [this.now, inputs, [...acks], this.#game.online.checksum?.(this.state) ?? 0];
    if (preview) report[4] = preview;
    this.#broadcast(["report", report]);
  }

  recording(): WireRecording {
    const { rules, setup, seed, now } = this.#session;
    return { game: rules.id, version: rules.version, setup, seed, pages: this.#log.pages, endedAt: now };
  }

  checkpoint(): LogCheckpoint {
    return { session: this.#session.checkpoint(), logLength: this.#log.length };
  }

  /** Undoes all that happened at `ms` or later, here and for the subscribers. The checkpoint is an earlier one. */
  rewindTo(ms: number, { session, logLength }: LogCheckpoint): void {
    this.report();
    this.#session.restore(session);
    this.#replay(
      this.#log.removeFrom(logLength).filter(([at]) => at < ms),
      ms,
    );
    this.#broadcast(["rewind", ms]);
  }

  #replay(inputs: readonly WireInput[], untilMs: number): void {
    for (const [at, seat, packed] of inputs) {
      this.advanceTo(at);
      const command = readCommand(this.#game, packed);
      if (command === undefined || !this.send(command, seat))
        throw new RangeError(`The input at ${at} ms is against the rules`);
    }
    this.advanceTo(untilMs);
    this.#unreported = [];
  }

  #broadcast(message: ServerMessage): void {
    for (const peer of this.subscribers) peer.send(message);
  }
}
