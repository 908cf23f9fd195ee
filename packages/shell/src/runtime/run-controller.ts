import type { Recording } from "@carom/engine";
import { type RunInfo, type RunResult, randomId } from "@carom/storage";
import { confirm } from "@carom/ui";
import type { Game } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { giveUpQuestion, leaveUnsavedQuestion } from "./confirmations.ts";
import { LocalDriver, type RunSource } from "./local-driver.ts";
import { writeShownResults } from "./results-history-state.ts";
import { RunSaver } from "./run-saver.ts";
import type { ScreenStore } from "./screen-state.ts";
import { COUNTDOWN_SOUND, NEW_BEST_SOUND, START_SOUND } from "./sounds.ts";
import { type StageServices, ViewRunner } from "./view-runner.ts";

/** How long the end stays in view before the results. It also outlasts a player's last, hurried taps. */
export const ENDING_MS = 1100;
/** After that, frames are still drawn for this long, so that animations finish. */
export const DRAW_AFTER_END_MS = 2000;

/** What a run needs from the controller that opens it. */
export interface RunContext<Setup, State, Command, Event, Hud extends object> {
  game: Game<Setup, State, Command, Event, Hud>;
  manifest: Manifest;
  screen: ScreenStore<Setup, State, Hud>;
  services: StageServices;
  /** Returning false drops the command. */
  beforeCommand: () => boolean;
  /** Opens another run in this one's place. Without it, a last move can't be taken back. */
  replaceWith?: (recording: Recording, info: RunInfo) => void;
  onCrash: (error: unknown) => void;
  /** Another run follows this one, so at its end the view keeps what it has acquired, such as the pointer lock. */
  staysEngaged?: boolean;
}

/** Takes one run through its countdown, play and pauses to its results. It owns the run's driver, view and save. */
export class RunController<Setup, State, Command, Event, Hud extends object> {
  readonly info: RunInfo;
  readonly driver: LocalDriver<Setup, State, Command, Event>;
  readonly runner: ViewRunner<Setup, State, Command, Event>;
  readonly saver: RunSaver<Setup, State, Command, Event>;
  readonly #context: RunContext<Setup, State, Command, Event, Hud>;
  /** What is left of the time for which the end is shown. It counts on below zero. */
  #endingLeftMs: number;
  /** Counts the calls of `resume`, so that only the latest one starts the clock. */
  #resumeCount = 0;
  #isClosed = false;

  constructor(
    context: RunContext<Setup, State, Command, Event, Hud>,
    source: RunSource,
    { id, practice, challenge }: RunInfo,
  ) {
    const { game, services, beforeCommand } = context;
    this.#context = context;
    this.info = { id, practice, challenge };
    this.#endingLeftMs = game.endingMs ?? ENDING_MS;
    const afterCommand = (): void => {
      this.saver.save();
      this.#updateSaveState();
    };
    this.driver = new LocalDriver(game, source, { practice, beforeCommand, afterCommand });
    this.saver = new RunSaver(this.info, this.driver.session, game.saveSlot?.(this.driver.setup));
    this.runner = new ViewRunner(game, this.driver, services);
  }

  /** Whether giving the run up would cost the player anything: their moves, or the ranked try at a daily. */
  get isWorthKeeping(): boolean {
    return !this.#isOver && (this.driver.hasProgress || this.saver.isFirstAttempt);
  }

  get #isOver(): boolean {
    return this.driver.session.status.over;
  }

  /** Lets the view acquire what it needs, such as the pointer lock, and then starts the clock. */
  resume(): void {
    const { screen, onCrash } = this.#context;
    const call = ++this.#resumeCount;
    const proceed = (isEngaged: boolean): void => {
      if (this.#isClosed || call !== this.#resumeCount) return;
      if (isEngaged && screen.inPhase("waiting")) {
        this.driver.resume();
        this.#updateCountdown();
      } else if (!this.pause()) this.#stopClock();
    };
    screen.update({ phase: "waiting", notice: undefined });
    const { view } = this.runner;
    if (view.engage) view.engage().then(proceed, onCrash);
    else proceed(true);
  }

  /** False if the run is already paused or over. */
  pause(): boolean {
    const { screen } = this.#context;
    if (!screen.inPhase("waiting", "countdown", "playing")) return false;
    screen.update({ phase: "paused" });
    this.#stopClock();
    this.saver.saveClock();
    return true;
  }

  /** Pauses, and asks whether to give the run up. */
  confirmGiveUp(): Promise<boolean> {
    this.pause();
    return confirm(giveUpQuestion(this.info, this.driver.setup));
  }

  /** Pauses, and asks whether to leave the run, which is not saved. */
  confirmLeave(): Promise<boolean> {
    this.pause();
    return this.saver.hasFailed ? confirm(leaveUnsavedQuestion()) : this.confirmGiveUp();
  }

  /** To be called in every animation frame. */
  frame(timeStamp: number, elapsedMs: number): void {
    const { screen } = this.#context;
    if (screen.inPhase("over")) this.#frameAfterEnd(timeStamp, elapsedMs);
    else if (screen.inPhase("countdown", "playing")) this.#frameInPlay(timeStamp, elapsedMs);
  }

  /** Goes straight to the results of a run that ended earlier. */
  showStoredResult(result: RunResult): void {
    this.#endingLeftMs = 0;
    this.#context.screen.update({ result });
    this.#showResults();
  }

  /** Saves the run if it is unfinished, and ends its view and bots. */
  close(): void {
    this.#isClosed = true;
    if (!this.#isOver) this.saver.saveClock();
    this.driver.close();
    this.runner.dispose();
  }

  #stopClock(): void {
    this.driver.pause();
    this.runner.view.disengage?.();
  }

  #frameInPlay(timeStamp: number, elapsedMs: number): void {
    const { game, screen } = this.#context;
    this.runner.frame(timeStamp, elapsedMs);
    // A command in that frame may have found that another tab has continued the run.
    if (this.#isClosed) return;
    this.saver.autosave();
    screen.updateHud(game.hud(this.driver.state, this.driver.thinking));
    if (this.#isOver) this.#finish();
    else if (screen.inPhase("countdown", "playing")) this.#updateCountdown();
  }

  #frameAfterEnd(timeStamp: number, elapsedMs: number): void {
    const { screen, services } = this.#context;
    this.#endingLeftMs -= elapsedMs;
    if (this.#endingLeftMs > -DRAW_AFTER_END_MS) this.runner.frame(timeStamp, elapsedMs);
    if (this.#endingLeftMs > 0 || screen.get().summary) return;
    if (screen.get().result?.standing?.newBest) services.play(NEW_BEST_SOUND);
    this.#showResults();
  }

  #updateCountdown(): void {
    const { screen, services } = this.#context;
    const seconds = Math.ceil(this.driver.countdownMs / 1000);
    if (seconds !== screen.get().countdownSeconds) services.play(seconds > 0 ? COUNTDOWN_SOUND : START_SOUND);
    if (seconds === 0 && !screen.inPhase("playing")) this.saver.recordAttempt();
    screen.update({ phase: seconds > 0 ? "countdown" : "playing", countdownSeconds: seconds });
    this.#updateSaveState();
  }

  #updateSaveState(): void {
    const { isWorthKeeping, saver } = this;
    this.#context.screen.update({
      isWorthKeeping,
      unsaved: saver.hasFailed,
      leavingLosesRun: isWorthKeeping && !saver.isSaved,
    });
  }

  #finish(): void {
    const { game, manifest, screen, onCrash, staysEngaged } = this.#context;
    screen.update({ phase: "over", countdownSeconds: 0, leavingLosesRun: false, unsaved: false });
    if (staysEngaged) this.driver.pause();
    else this.#stopClock();
    this.saver
      .finish(manifest, game.stats?.(this.driver.state))
      .then((result) => this.#isClosed || screen.update({ result }), onCrash);
  }

  #showResults(): void {
    const { game, screen } = this.#context;
    writeShownResults(game.rules.id, this.info);
    const { state, setup } = this.driver;
    const summary = game.summary?.(state, setup, () => this.#undoLastMove(), this.info.practice);
    if (summary) summary.picture ??= game.picture?.(state) ?? game.coverOf?.(setup);
    if (summary?.detailsOf) summary.details = summary.detailsOf(this.driver.session.recording());
    screen.update({ notice: undefined, summary });
  }

  #undoLastMove(): void {
    const { screen, replaceWith } = this.#context;
    if (!replaceWith) return;
    const { result } = screen.get();
    // An unranked result is replaced by the one to come. A ranked one has counted, and stays.
    if (result && result.run.board === undefined)
      void import("./finished-runs.ts").then(({ runStore }) => runStore.remove(this.info.id));
    replaceWith(this.driver.recordingBeforeLastMove(), { ...this.info, id: randomId(), practice: true });
  }
}
