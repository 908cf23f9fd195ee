import {
  clamp,
  type Emit,
  type Input,
  parse,
  type Recording,
  replay,
  Session,
  type SessionOptions,
} from "@carom/engine";
import { MAX_BATCH_COMMANDS } from "../limits.ts";
import { hasType, type OnlineGame } from "../online.ts";
import type { InputBatch, Preview, Report } from "../protocol.ts";
import { packCommand, readCommand } from "../wire-recording.ts";
import type { MatchClock } from "./match-clock.ts";
import type { Replica } from "./replica.ts";

/** A command is sent this much earlier than the round trip asks, against jitter. */
const LEAD_MS = 15;
/** Without word from the server the match is predicted this far, and then stands still. */
const MAX_AHEAD_MS = 850;
/** Commands are given times at least this far apart, however fast the screen is. */
const MIN_STAMP_MS = 10;
/** A margin is asked for in multiples of this, so a steady line asks for none. */
const MARGIN_UNIT_MS = 30;
/** A new margin is taken up at this share of real time, which a player doesn't notice. */
const MARGIN_PACE = 0.15;
/** With each report, the estimate of the server's clock gives way by this much, in case the line has got slower. */
const OFFSET_DECAY_MS = 0.2;

/** One step of a real-time match. A predicted step comes again, perhaps changed, until it is confirmed. */
export interface PredictedStep<State, Event> {
  /** It changes after the call. */
  state: State;
  nowMs: number;
  events: Event[];
  isConfirmed: boolean;
}

/** What a real-time game's view may use to hide latency. */
export interface Prediction<State, Command, Event> {
  /** As of the server's last report. */
  readonly confirmedState: State;
  readonly confirmedMs: number;
  /** The match time that the player acts in. */
  readonly presentMs: number;
  /** How far the present usually is past the other seats' commands, when a report brings them. */
  readonly delayMs: number;
  /** The commands that the next frame will apply. */
  readonly unsent: readonly Command[];
  /** Adds a listener to the steps of both the confirmed and the predicted session. */
  watchSteps(listener: (step: PredictedStep<State, Event>) => void): void;
}

/** A command that the server has yet to apply. Only the player's own have a sequence number. */
interface PendingInput<Command> extends Input<Command> {
  sequence?: number;
}

/**
 * A player's copy of a real-time match. It keeps the session as the server has confirmed it, and runs on from there
 * with the player's own commands, so that they show at once, and with those that the server has previewed. It is far
 * enough ahead for a command to arrive in time even when the line is slow. `onEvent` gets confirmed events.
 */
export class Predictor<Setup, State, Command, Event>
  implements Replica<Setup, State, Command, Event>, Prediction<State, Command, Event>
{
  presentMs: number;
  unsent: Command[] = [];
  onEvent: Emit<Event> | undefined;
  #onStep: ((step: PredictedStep<State, Event>) => void) | undefined;
  readonly #game: OnlineGame<Setup, State, Command, Event>;
  readonly #seat: number;
  readonly #clock: MatchClock;
  readonly #confirmed: Session<Setup, State, Command, Event>;
  readonly #predicted: Session<Setup, State, Command, Event>;
  /** The events since the last step of either session. */
  #events: Event[] = [];
  /** In order of time, with how many of them `#predicted` has applied. */
  #pending: PendingInput<Command>[] = [];
  #appliedCount = 0;
  #isPredictionStale = false;
  #commandCount = 0;
  #stampedMs = -Infinity;
  /** The commands that wait for the next batch, and the local time of the last one. */
  readonly #outgoing: InputBatch[2] = [];
  #batchedAt = -Infinity;
  /** The margin that this client has asked for, that the server has given, and that is in use. */
  #askedMarginMs = 0;
  #givenMarginMs = 0;
  #marginMs = 0;
  /** The server's match time less local time, as the quickest recent report gave it. */
  #offsetMs: number | undefined;

  constructor(
    game: OnlineGame<Setup, State, Command, Event>,
    recording: Recording,
    seat: number,
    clock: MatchClock,
  ) {
    this.#game = game;
    this.#seat = seat;
    this.#clock = clock;
    const { onEvent, onStep } = this.#listenersOf(true);
    this.#confirmed = replay(game.rules, recording, onEvent, onStep);
    this.#predicted = new Session(game.rules, recording.setup, recording.seed, {
      ...this.#listenersOf(false),
      record: false,
    });
    this.#predicted.restore(this.#confirmed.checkpoint());
    this.presentMs = this.#confirmed.now;
  }

  get setup(): Setup {
    return this.#confirmed.setup;
  }

  get state(): State {
    return this.#predicted.state;
  }

  get now(): number {
    return this.#predicted.now;
  }

  get confirmedState(): State {
    return this.#confirmed.state;
  }

  get confirmedMs(): number {
    return this.#confirmed.now;
  }

  get delayMs(): number {
    return this.#clock.roundTrips.usualMs + LEAD_MS + this.#clock.batchMs;
  }

  get takesCommands(): boolean {
    return this.#clock.isRunning && !this.#confirmed.status.over;
  }

  /** How far the present is meant to be ahead of a report that has just arrived. */
  get #aheadMs(): number {
    return this.delayMs + this.#marginMs;
  }

  /** The prediction runs a step past the present, so that a view can interpolate up to the present. */
  get #predictedMs(): number {
    return Math.floor(this.presentMs + (this.#game.rules.clock?.stepMs ?? 0));
  }

  watchSteps(listener: (step: PredictedStep<State, Event>) => void): void {
    const earlier = this.#onStep;
    this.#onStep = (step) => {
      earlier?.(step);
      listener(step);
    };
  }

  send(command: Command): boolean {
    const { rules, online } = this.#game;
    const valid = parse(rules.command, command, "command");
    if (!this.takesCommands || hasType(valid, online.barred)) return false;
    const type = online.continuous?.find((each) => hasType(valid, [each]));
    if (type !== undefined) this.unsent = this.unsent.filter((other) => !hasType(other, [type]));
    this.unsent.push(valid);
    return true;
  }

  advance(localMs: number, elapsedMs: number): number {
    if (this.#clock.isRunning && this.#offsetMs !== undefined) {
      this.#stampCommands();
      const changeMs = MARGIN_PACE * elapsedMs;
      this.#marginMs = clamp(this.#givenMarginMs, this.#marginMs - changeMs, this.#marginMs + changeMs);
      // The present moves toward where it should be at between half and one and a half times real time.
      const behindMs = localMs + this.#offsetMs + this.#aheadMs - (this.presentMs + elapsedMs);
      const slewedMs = this.presentMs + elapsedMs + clamp(behindMs / 8, -elapsedMs / 2, elapsedMs / 2);
      this.presentMs = clamp(slewedMs, this.confirmedMs, this.confirmedMs + MAX_AHEAD_MS);
      this.#predict();
      return this.#predicted.blendAt(this.#predictedMs);
    }
    // A match that has stopped is shown as it really is.
    this.#pending = [];
    this.presentMs = this.confirmedMs;
    if (this.#isPredictionStale || this.now !== this.confirmedMs) this.#resetPrediction();
    return 1;
  }

  receive([nowMs, inputs, acks, checksum, preview]: Report, localMs: number): boolean {
    const confirmed = this.#confirmed;
    for (const [at, seat, packed] of inputs) {
      const command = readCommand(this.#game, packed);
      confirmed.advanceTo(at);
      if (command === undefined || !confirmed.send(command, seat)) return false;
    }
    confirmed.advanceTo(nowMs);
    const ack = acks.at(this.#seat) ?? 0;
    this.#pending = this.#pending.filter(({ at, sequence }) =>
      sequence === undefined ? at > nowMs : sequence >= ack,
    );
    this.#addPreview(preview ?? [0, []]);
    this.#isPredictionStale = true;
    if (this.#clock.isRunning)
      this.#offsetMs = Math.max(nowMs - localMs, (this.#offsetMs ?? -Infinity) - OFFSET_DECAY_MS);
    return (this.#game.online.checksum?.(confirmed.state) ?? 0) === checksum;
  }

  takeBatch(localMs: number): InputBatch | undefined {
    const { usualMs, slowMs } = this.#clock.roundTrips;
    const askedMs = MARGIN_UNIT_MS * Math.max(0, Math.floor((slowMs - usualMs) / MARGIN_UNIT_MS));
    const hasNews = this.#outgoing.length > 0 || askedMs !== this.#askedMarginMs;
    if (!hasNews || !this.#clock.isRunning || localMs - this.#batchedAt < this.#clock.batchMs)
      return undefined;
    this.#batchedAt = localMs;
    this.#askedMarginMs = askedMs;
    const sequence = this.#commandCount - this.#outgoing.length;
    const commands = this.#outgoing.splice(0, MAX_BATCH_COMMANDS);
    const batch: InputBatch = [sequence, this.#outgoing.at(0)?.[0] ?? this.#predictedMs, commands];
    if (askedMs > 0) batch[3] = askedMs;
    return batch;
  }

  recording(): Recording {
    return this.#confirmed.recording();
  }

  #listenersOf(isConfirmed: boolean): SessionOptions<State, Command, Event> {
    return {
      onEvent: (event) => {
        if (this.#onStep) this.#events.push(event);
        if (isConfirmed) this.onEvent?.(event);
      },
      onStep: () => {
        if (!this.#onStep) return;
        const { state, now } = isConfirmed ? this.#confirmed : this.#predicted;
        this.#onStep({ state, nowMs: now, events: this.#events.splice(0), isConfirmed });
      },
    };
  }

  #addPreview([marginMs, inputs]: Preview): void {
    this.#givenMarginMs = marginMs;
    for (const [at, seat, packed] of inputs) {
      const command = seat === this.#seat ? undefined : readCommand(this.#game, packed);
      if (command !== undefined) this.#addPending({ at, seat, command });
    }
  }

  #addPending(input: PendingInput<Command>): void {
    const index = this.#pending.findLastIndex(({ at }) => at <= input.at) + 1;
    this.#pending.splice(index, 0, input);
    this.#isPredictionStale ||= index < this.#appliedCount;
  }

  /** Gives the unsent commands the time that the last frame was predicted to. */
  #stampCommands(): void {
    const at = Math.max(this.#predictedMs, this.confirmedMs);
    if (this.unsent.length === 0 || at < this.#stampedMs + MIN_STAMP_MS) return;
    this.#stampedMs = at;
    for (const command of this.unsent.splice(0)) {
      this.#outgoing.push([at, packCommand(this.#game.online, command)]);
      this.#addPending({ at, seat: this.#seat, command, sequence: this.#commandCount++ });
    }
  }

  #resetPrediction(): void {
    this.#predicted.restore(this.#confirmed.checkpoint());
    this.#appliedCount = 0;
    this.#isPredictionStale = false;
  }

  #predict(): void {
    if (this.#isPredictionStale) this.#resetPrediction();
    for (; this.#pending[this.#appliedCount]?.at <= this.#predictedMs; this.#appliedCount++) {
      const { at, seat, command } = this.#pending[this.#appliedCount];
      this.#predicted.advanceTo(at);
      this.#predicted.send(command, seat);
    }
    this.#predicted.advanceTo(this.#predictedMs);
  }
}
