import { PlayClock, Session } from "@carom/engine";
import type { Game, Stage, View } from "../game.ts";

/** The part of a stage that outlasts any one run. */
export type Venue = Pick<Stage<unknown, unknown, unknown>, "host" | "play" | "tell" | "pause">;

/** One run on the screen: its session, its view and its clock. */
export class Take<Setup, State, Command, Event> {
  readonly session: Session<Setup, State, Command, Event>;
  readonly view: View<Event>;
  readonly #game: Pick<Game<Setup, State, Command, Event, object>, "countdownMs" | "summary">;
  readonly #clock = new PlayClock();
  readonly #life = new AbortController();
  readonly #leadInMs: number;
  #running = false;

  constructor(
    game: Omit<Game<Setup, State, Command, Event, object>, "Hud" | "Tools">,
    setup: Setup,
    venue: Venue,
  ) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#game = game;
    this.#leadInMs = game.leadInMs ?? 0;
    this.session = new Session(game.rules, setup, seed, {
      bots: game.bots?.(setup, seed),
      onEvent: (event) => this.view.react?.(event),
    });
    const isActive = (): boolean => this.#active;
    try {
      this.view = game.view({
        ...venue,
        signal: this.#life.signal,
        setup: this.session.setup,
        state: this.session.state,
        get active(): boolean {
          return isActive();
        },
        send: (command, options) => this.send(command, options),
      });
    } catch (error) {
      this.end();
      throw error;
    }
  }

  /** What is left of the lead-in, or of the rules' own countdown. */
  get countdownMs(): number {
    return Math.max(this.#leadInMs - this.#clock.playMs, this.#game.countdownMs?.(this.session.state) ?? 0);
  }

  get #active(): boolean {
    const awake = this.#running || !this.#game.summary;
    return awake && this.#clock.playMs >= this.#leadInMs && !this.session.status.over;
  }

  run(): void {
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
    if (!this.#active) return false;
    if (timeStamp !== undefined) this.session.advanceTo(this.#clock.at(timeStamp) - this.#leadInMs);
    return this.session.send(command, seat);
  }

  /** Plays and draws a frame. A take that is held only draws. */
  frame(timeStamp: number, elapsedMs: number): void {
    if (this.#running) {
      if (this.#active) this.view.control?.(elapsedMs);
      this.#clock.tick(timeStamp);
      this.session.advanceTo(this.#clock.playMs - this.#leadInMs);
    }
    this.view.draw({ elapsedMs, blend: this.session.blendAt(this.#clock.playMs - this.#leadInMs) });
  }
}
