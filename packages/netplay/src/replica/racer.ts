import { type Emit, type Recording, replay, type Session } from "@carom/engine";
import { MAX_BATCH_COMMANDS } from "../limits.ts";
import { hasType, type OnlineGame } from "../online.ts";
import type { InputBatch } from "../protocol.ts";
import { packCommand } from "../wire-recording.ts";
import type { MatchClock } from "./match-clock.ts";
import type { Replica } from "./replica.ts";

/** Batches are this far apart while there are commands to send, and while there are none. */
const BATCH_MS = { busy: 50, idle: 200 };

/** A player's own run in a race. It is played here as if offline, and its commands are streamed to the server. */
export class Racer<Setup, State, Command, Event> implements Replica<Setup, State, Command, Event> {
  onEvent: Emit<Event> | undefined;
  readonly #game: OnlineGame<Setup, State, Command, Event>;
  readonly #clock: MatchClock;
  readonly #session: Session<Setup, State, Command, Event>;
  readonly #limitMs: number;
  /** How many commands, and how much of the run's time, the server has been told of. */
  #sentCount: number;
  #sentMs: number;

  constructor(game: OnlineGame<Setup, State, Command, Event>, recording: Recording, clock: MatchClock) {
    this.#game = game;
    this.#clock = clock;
    this.#session = replay(game.rules, recording, (event) => this.onEvent?.(event));
    this.#limitMs = game.online.limitMs ?? Infinity;
    this.#sentCount = recording.inputs.length;
    this.#sentMs = recording.endedAt;
  }

  get setup(): Setup {
    return this.#session.setup;
  }

  get state(): State {
    return this.#session.state;
  }

  get confirmedState(): State {
    return this.state;
  }

  get now(): number {
    return this.#session.now;
  }

  get takesCommands(): boolean {
    return this.#clock.isRunning && !this.#isDone;
  }

  get #isDone(): boolean {
    return this.#session.status.over || this.now >= this.#limitMs;
  }

  send(command: Command, localMs: number): boolean {
    this.advance(localMs);
    return this.takesCommands && !hasType(command, this.#game.online.barred) && this.#session.send(command);
  }

  advance(localMs: number): number {
    const playMs = Math.min(this.#clock.at(localMs), this.#limitMs);
    if (this.#clock.isRunning) this.#session.advanceTo(playMs);
    return this.#session.blendAt(playMs);
  }

  /** The server sends a racer no reports. */
  receive(): boolean {
    return true;
  }

  takeBatch(): InputBatch | undefined {
    const { inputs } = this.#session;
    const sequence = this.#sentCount;
    const hasCommands = sequence < inputs.length;
    const waitMs = this.#isDone ? 0 : BATCH_MS[hasCommands ? "busy" : "idle"];
    const hasNews = hasCommands || this.now > this.#sentMs;
    if (!this.#clock.isRunning || !hasNews || this.now - this.#sentMs < waitMs) return undefined;
    const sent = inputs.slice(sequence, sequence + MAX_BATCH_COMMANDS);
    this.#sentCount += sent.length;
    this.#sentMs = inputs.at(this.#sentCount)?.at ?? this.now;
    return [
      sequence,
      this.#sentMs,
      sent.map(({ at, command }) => [at, packCommand(this.#game.online, command)]),
    ];
  }

  /**
   * After a lost connection, goes on from the server's recording by sending again what that lacks.
   * False if the server has moved past those commands, and the run must start over from its recording.
   */
  resume({ inputs, endedAt }: Recording): boolean {
    const own = this.#session.inputs;
    if (inputs.length > own.length || (own.at(inputs.length)?.at ?? endedAt) < endedAt) return false;
    this.#session.advanceTo(endedAt);
    this.#sentCount = inputs.length;
    this.#sentMs = endedAt;
    return true;
  }

  /** Brings the run to where the server ended it. False if it has gone further here, and must be replaced. */
  finish({ inputs, endedAt }: Recording): boolean {
    const hasRunOn = this.#game.rules.clock !== undefined && this.now > endedAt;
    if (hasRunOn || inputs.length !== this.#session.inputs.length) return false;
    this.#session.advanceTo(endedAt);
    return true;
  }

  recording(): Recording {
    return this.#session.recording();
  }
}
