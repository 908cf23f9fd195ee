import { PlayClock, parse, type Recording, replay, Session } from "@carom/engine";
import { isAsking } from "../confirm.ts";
import type { Game, Stage, View } from "../game.ts";

/** The part of a stage that outlasts any one run. */
export type Venue = Pick<
  Stage<unknown, unknown, unknown>,
  "host" | "play" | "tell" | "pause" | "resume" | "restart"
>;

/** Where a run comes from: its start, or all that has happened in it so far. */
export type Origin = Pick<Recording, "setup" | "seed"> | Recording;

/** What the owner of a take knows and is told. */
export interface TakeOptions {
  practice: boolean;
  /** False holds the command back. */
  beforeCommand: () => boolean;
  afterCommand: () => void;
}

/** A run against the clock is worth asking about after so much play, even with no command. */
const BEGUN_MS = 1000;
/** A toy spends at most this long on a frame's steps, and one step more. The rest is left to the controls. */
const TOY_BUDGET_MS = 12;
/** After a pause, a game against the clock shows its playfield for this long before it goes on. */
const READY_MS = 2000;

/** One run on the screen: its session, its view and its clock. */
export class Take<Setup, State, Command, Event> {
  readonly session: Session<Setup, State, Command, Event>;
  readonly view: View<Event>;
  readonly #game: Pick<Game<Setup, State, Command, Event, object>, "countdownMs" | "summary">;
  readonly #clock = new PlayClock();
  readonly #life = new AbortController();
  readonly #leadInMs: number;
  readonly #options: TakeOptions;
  #running = false;
  #readyMs = 0;
  /** What has happened since the countdown. */
  #playedMs = 0;
  #commanded: boolean;

  constructor(
    game: Omit<Game<Setup, State, Command, Event, object>, "Hud">,
    origin: Origin,
    venue: Venue,
    options: TakeOptions,
  ) {
    const { rules } = game;
    this.#options = options;
    this.#game = game;
    this.#leadInMs = game.leadInMs ?? 0;
    // What a resumed run has been through passes before there is a view.
    const onEvent = (event: Event): void => this.view?.react?.(event);
    this.session =
      "inputs" in origin
        ? replay(rules, origin, onEvent)
        : new Session(rules, origin.setup, origin.seed, {
            onEvent,
            bots: game.bots?.(parse(rules.setup, origin.setup, "setup"), origin.seed),
          });
    this.#commanded = this.session.inputs.length > 0;
    this.#clock.setBack(-this.session.now);
    const { session } = this;
    const isActive = (): boolean => this.#active;
    const isRunning = (): boolean => this.#running;
    try {
      this.view = game.view({
        ...venue,
        signal: this.#life.signal,
        setup: this.session.setup,
        state: this.session.state,
        replaying: false,
        practice: options.practice,
        get now(): number {
          return session.now;
        },
        get active(): boolean {
          return isActive();
        },
        get running(): boolean {
          return isRunning();
        },
        send: (command, sending) => this.send(command, sending),
      });
    } catch (error) {
      this.end();
      throw error;
    }
  }

  /** What is left of the lead-in, of the wait after a pause, or of the rules' own countdown. */
  get countdownMs(): number {
    const own = this.#game.countdownMs?.(this.session.state) ?? 0;
    return Math.max(this.#leadInMs - this.#clock.playMs, this.#readyMs, own);
  }

  /** Whether the player has put anything into the run. */
  get begun(): boolean {
    return this.#commanded || this.#playedMs >= BEGUN_MS;
  }

  get #active(): boolean {
    const awake = (this.#running && this.#readyMs === 0) || !this.#game.summary;
    return awake && this.#clock.playMs >= this.#leadInMs && !this.session.status.over && !isAsking();
  }

  run(): void {
    const midPlay = this.session.now > 0 && this.countdownMs === this.#readyMs;
    if (midPlay && this.#game.summary && this.session.rules.clock) this.#readyMs = READY_MS;
    this.#running = true;
  }

  hold(): void {
    this.#running = false;
    this.#clock.pause();
    this.view.disengage?.();
  }

  end(): void {
    this.#running = false;
    this.#life.abort();
  }

  send(command: Command, { seat, timeStamp }: { seat?: number; timeStamp?: number } = {}): boolean {
    if (!this.#active || !this.#options.beforeCommand()) return false;
    if (timeStamp !== undefined) this.session.advanceTo(this.#clock.at(timeStamp) - this.#leadInMs);
    if (!this.session.send(command, seat)) return false;
    this.#commanded ||= this.countdownMs === 0;
    this.#options.afterCommand();
    return true;
  }

  /** Plays and draws a frame. A take that is held only draws. */
  frame(timeStamp: number, elapsedMs: number): void {
    if (this.#running && this.#readyMs > 0) {
      this.#readyMs = Math.max(0, this.#readyMs - elapsedMs);
    } else if (this.#running) {
      if (this.#active) this.view.control?.(elapsedMs);
      const tickMs = this.#clock.tick(timeStamp);
      if (this.session.rules.clock && this.countdownMs === 0) this.#playedMs += tickMs;
      if (this.#game.summary) this.session.advanceTo(this.#clock.playMs - this.#leadInMs);
      else this.#advanceWithinBudget();
    }
    this.view.draw({ elapsedMs, blend: this.session.blendAt(this.#clock.playMs - this.#leadInMs) });
  }

  #advanceWithinBudget(): void {
    const { session } = this;
    const dueMs = Math.floor(this.#clock.playMs - this.#leadInMs);
    const stepMs = Math.ceil(session.rules.clock?.stepMs ?? dueMs);
    const deadline = performance.now() + TOY_BUDGET_MS;
    while (session.now < dueMs && !session.status.over && performance.now() <= deadline) {
      session.advanceTo(Math.min(dueMs, session.now + stepMs));
    }
    if (session.now < dueMs) this.#clock.setBack(dueMs - session.now);
  }
}
