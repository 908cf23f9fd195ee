import type { Recording } from "@carom/engine";
import { Observable } from "@carom/storage";
import type { Game } from "../game.ts";
import { eachFrame } from "./frame-loop.ts";
import { ReplayDriver } from "./replay-driver.ts";
import { createSoundPlayer } from "./sounds.ts";
import { ViewRunner } from "./view-runner.ts";

/** React is told the position this often. */
const UPDATE_EVERY_MS = 100;

/** A replay's view has no messages to show, and no run to pause or restart. */
const NO_SERVICES = { tell(): void {}, pause(): void {}, resume(): void {}, restart(): void {} };

/** All that React needs to show a replay. */
export interface ReplayState<Hud> {
  ms: number;
  isPlaying: boolean;
  speed: number;
  hud: Hud;
  crash?: { error: unknown };
}

/** Plays, pauses and seeks a replay, and owns its frame loop. */
export class ReplayController<Setup, State, Command, Event, Hud extends object> {
  readonly screen: Observable<ReplayState<Hud>>;
  readonly driver: ReplayDriver<Setup, State, Command, Event>;
  readonly #game: Game<Setup, State, Command, Event, Hud>;
  /** Where to jump in the next frame. A dragged slider may ask several times in one. */
  #seekMs: number | undefined;

  /** Throws if the recording can't be played. `seat` is the side to show an online match from. */
  constructor(game: Game<Setup, State, Command, Event, Hud>, recording: Recording, seat?: number) {
    this.#game = game;
    this.driver = new ReplayDriver(game.rules, recording, seat);
    const { isPlaying, speed, state } = this.driver;
    this.screen = new Observable({ ms: 0, isPlaying, speed, hud: game.hud(state) });
  }

  /** Shows the replay in `host`, until `signal` is aborted. */
  readonly attach = (host: HTMLElement, signal: AbortSignal): void => {
    const { driver } = this;
    const services = { ...NO_SERVICES, host, play: createSoundPlayer(signal) };
    let runner = new ViewRunner(this.#game, driver, services);
    signal.addEventListener("abort", () => runner.dispose());

    const frame = (timeStamp: number, elapsedMs: number): void => {
      const seekMs = this.#seekMs;
      this.#seekMs = undefined;
      if (seekMs !== undefined) {
        driver.playback.seek(seekMs);
        // A view keeps effects and caches of its own, so a jump needs a new one.
        runner.dispose();
        runner = new ViewRunner(this.#game, driver, services);
      }
      runner.frame(timeStamp, seekMs === undefined ? elapsedMs : 0);
      const hasEnded = driver.isPlaying && driver.now >= driver.playback.lengthMs;
      if (hasEnded) driver.isPlaying = false;
      if (hasEnded || seekMs !== undefined || driver.now - this.screen.get().ms >= UPDATE_EVERY_MS)
        this.#update({ ms: driver.now, hud: this.#game.hud(driver.state), isPlaying: driver.isPlaying });
    };
    eachFrame(signal, (timeStamp, elapsedMs) => {
      try {
        frame(timeStamp, elapsedMs);
      } catch (error) {
        this.#update({ crash: { error } });
      }
    });
  };

  seek(ms: number): void {
    this.#seekMs = ms;
    this.#update({ ms });
  }

  setSpeed(speed: number): void {
    this.driver.speed = speed;
    this.#update({ speed });
  }

  /** Goes on from a mark, or from where another run of a race is. */
  continueFrom({ ms, speed, isPlaying }: Omit<ReplayState<Hud>, "hud">): void {
    this.seek(Math.min(ms, this.driver.playback.lengthMs));
    this.setSpeed(speed);
    this.driver.isPlaying = isPlaying;
    this.#update({ isPlaying });
  }

  /** Plays or pauses. At the end, playing starts over. */
  toggle(): void {
    const { driver } = this;
    if (!driver.isPlaying && this.screen.get().ms >= driver.playback.lengthMs) this.seek(0);
    driver.isPlaying = !driver.isPlaying;
    this.#update({ isPlaying: driver.isPlaying });
  }

  #update(changes: Partial<ReplayState<Hud>>): void {
    this.screen.set({ ...this.screen.get(), ...changes });
  }
}
