import { parse } from "@carom/engine";
import { Observable, randomId, today } from "@carom/storage";
import { isDialogOpen } from "@carom/ui";
import type { Device, Game } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { eachFrame } from "./frame-loop.ts";
import { guessDevice, watchPage } from "./page-events.ts";
import { readProgress, writeProgress } from "./playlist-progress.ts";
import { RunController } from "./run-controller.ts";
import { ScreenStore } from "./screen-state.ts";
import { createSoundPlayer } from "./sounds.ts";
import type { StageServices } from "./view-runner.ts";

/** How long a run's score is shown before the next run counts down. */
export const PLAYLIST_BREAK_MS = 3000;
/** How long a run's end is shown before its score. */
const END_BEFORE_BREAK_MS = 500;

/** Where a playlist stands. */
export interface PlaylistState {
  /** The ids of the finished runs, in order. */
  runIds: readonly string[];
  /** The index of the run on screen. */
  index: number;
  /** Whether the player has paused between two runs. */
  isPausedInBreak: boolean;
}

/** Plays a list of setups one after another, with a short break after each. It owns the frame loop and the page's events. */
export class PlaylistController<Setup, State, Command, Event, Hud extends object> {
  readonly screen: ScreenStore<Setup, State, Hud>;
  readonly playlist: Observable<PlaylistState>;
  readonly #game: Game<Setup, State, Command, Event, Hud>;
  readonly #manifest: Manifest;
  readonly #setups: readonly object[];
  /** What the player last pointed with. A run that starts by itself keeps the device of the one before. */
  #pointedWith: Device = guessDevice();
  #services: StageServices | undefined;
  #run: RunController<Setup, State, Command, Event, Hud> | undefined;
  #breakLeftMs = PLAYLIST_BREAK_MS;

  /** It has no side effects, since React may construct one and throw it away. */
  constructor(game: Game<Setup, State, Command, Event, Hud>, manifest: Manifest, setups: readonly object[]) {
    this.#game = { ...game, endingMs: END_BEFORE_BREAK_MS, saveSlot: undefined };
    this.#manifest = manifest;
    this.#setups = setups;
    const runIds = readProgress(game.rules.id, setups);
    this.playlist = new Observable<PlaylistState>({ runIds, index: runIds.length, isPausedInBreak: false });
    this.screen = new ScreenStore({
      phase: this.isFinished ? "over" : "menu",
      setup: this.setupAt(0, this.#pointedWith),
      device: this.#pointedWith,
      countdownSeconds: 0,
    });
  }

  get isFinished(): boolean {
    return this.playlist.get().runIds.length >= this.#setups.length;
  }

  /** Why one of the runs can't be played with a device. */
  whyUnplayable(device: Device): string | undefined {
    return this.#setups
      .map((_, index) => this.#game.whyUnplayable?.(this.setupAt(index, device), device))
      .find((reason) => reason !== undefined);
  }

  setupAt(index: number, device: Device): Setup {
    return parse(this.#game.rules.setup, { ...this.#setups[index], device, day: today() }, "setup");
  }

  /** Starts working in `host`, until `signal` is aborted. */
  readonly attach = (host: HTMLElement, signal: AbortSignal): void => {
    const { pause, resume, restart } = this;
    this.#services = {
      host,
      play: createSoundPlayer(signal),
      tell: this.screen.notify,
      pause,
      resume,
      restart,
    };
    const pollGamepads = watchPage(signal, {
      onPauseKey: (mayStart) => this.#handlePauseKey(mayStart),
      onDevice: (device) => (this.#pointedWith = device),
      onClick: () => this.screen.inPhase("menu") && this.screen.update({ device: this.#pointedWith }),
      onHidden: pause,
      onError: this.#crash,
    });
    eachFrame(signal, (timeStamp, elapsedMs) =>
      this.#catchCrash(() => {
        pollGamepads();
        this.#frame(timeStamp, elapsedMs);
      }),
    );
    signal.addEventListener("abort", () => {
      this.#closeRun();
      this.#services = undefined;
    });
  };

  /** Plays the first run that is not finished. */
  readonly play = (): void => {
    const device = this.#pointedWith;
    if (this.whyUnplayable(device)) this.openMenu();
    else this.#catchCrash(() => this.#openRun(device));
  };

  /** Forgets the finished runs, which stay in the history, and plays from the first. */
  readonly startOver = (): void => {
    if (!this.whyUnplayable(this.#pointedWith)) this.#setRunIds([]);
    this.play();
  };

  /** Starts the run on screen again. */
  readonly restart = (): void => {
    if (!this.screen.inPhase("menu", "over")) this.play();
  };

  readonly pause = (): void => {
    if (!this.screen.inPhase("over")) this.#run?.pause();
    else if (this.#run && this.#hasNext) {
      this.#update({ isPausedInBreak: true });
      this.#run.runner.view.disengage?.();
    }
  };

  readonly resume = (): void => {
    if (this.screen.inPhase("paused")) this.#run?.resume();
    else if (this.playlist.get().isPausedInBreak && this.#isRunCounted) this.#playNext();
  };

  /** A run that is not over is dropped, and played again when the playlist goes on. */
  readonly openMenu = (): void => {
    this.#closeRun();
    if (this.isFinished) this.#setRunIds([]);
    this.#update({ isPausedInBreak: false });
    this.screen.hud.set(undefined);
    const device = this.#pointedWith;
    this.screen.set({ phase: "menu", setup: this.setupAt(0, device), device, countdownSeconds: 0 });
  };

  get #hasNext(): boolean {
    return this.playlist.get().index + 1 < this.#setups.length;
  }

  get #isRunCounted(): boolean {
    const { runIds, index } = this.playlist.get();
    return runIds.length > index;
  }

  #playNext(): void {
    this.#catchCrash(() => this.#openRun(this.screen.get().device));
  }

  #openRun(device: Device): void {
    if (!this.#services) return;
    this.#closeRun();
    const index = this.playlist.get().runIds.length;
    this.#update({ index, isPausedInBreak: false });
    const setup = this.setupAt(index, device);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const run = new RunController(
      {
        game: this.#game,
        manifest: this.#manifest,
        screen: this.screen,
        services: this.#services,
        beforeCommand: () => true,
        onCrash: this.#crash,
        staysEngaged: this.#hasNext,
      },
      { setup, seed },
      { id: randomId(), practice: false },
    );
    this.#run = run;
    this.#breakLeftMs = PLAYLIST_BREAK_MS;
    this.screen.hud.set(this.#game.hud(run.driver.state));
    this.screen.set({ phase: "waiting", setup, device, countdownSeconds: 0 });
    run.resume();
  }

  #frame(timeStamp: number, elapsedMs: number): void {
    this.#run?.frame(timeStamp, elapsedMs);
    const { result, summary } = this.screen.get();
    const { runIds, isPausedInBreak } = this.playlist.get();
    if (!result) return;
    if (!this.#isRunCounted) this.#setRunIds([...runIds, result.run.id]);
    if (!summary || isPausedInBreak || this.isFinished) return;
    this.#breakLeftMs -= elapsedMs;
    if (this.#breakLeftMs <= 0) this.#playNext();
  }

  #handlePauseKey(mayStart: boolean): void {
    if (isDialogOpen()) return;
    if (this.screen.inPhase("paused") || this.playlist.get().isPausedInBreak) this.resume();
    else if (mayStart && this.screen.inPhase("menu")) this.play();
    else this.pause();
  }

  #setRunIds(runIds: readonly string[]): void {
    writeProgress(this.#game.rules.id, this.#setups, runIds);
    this.#update({ runIds });
  }

  #update(changes: Partial<PlaylistState>): void {
    this.playlist.set({ ...this.playlist.get(), ...changes });
  }

  #closeRun(): void {
    this.#run?.close();
    this.#run = undefined;
  }

  #catchCrash(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#crash(error);
    }
  }

  readonly #crash = (error: unknown): void => {
    this.#closeRun();
    this.screen.update({ crash: { error } });
  };
}
