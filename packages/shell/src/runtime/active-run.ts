import type { RunInfo } from "@carom/storage";
import { confirm } from "@carom/ui";
import type { Game } from "../game.ts";
import { giveUpQuestion, leaveUnsavedQuestion } from "./confirmations.ts";
import { LocalDriver, type RunSource } from "./local-driver.ts";
import { RunSaver } from "./run-saver.ts";
import { type StageServices, ViewRunner } from "./view-runner.ts";

/** How long the end stays in view before the results. It also outlasts a player's last, hurried taps. */
const ENDING_MS = 1100;
/** After that, frames are still drawn for this long, so that animations finish. */
const DRAW_AFTER_END_MS = 2000;

export interface ActiveRunOptions {
  isToy: boolean;
  services: StageServices;
  /** Returning false drops the command. */
  beforeCommand: () => boolean;
  /** Called after each command, once the run has been saved. */
  afterCommand: () => void;
}

/** The run that is on screen: its driver, its view and its save. */
export class ActiveRun<Setup, State, Command, Event> {
  readonly info: RunInfo;
  readonly driver: LocalDriver<Setup, State, Command, Event>;
  readonly runner: ViewRunner<Setup, State, Command, Event>;
  readonly saver: RunSaver<Setup, State, Command, Event>;
  readonly #isToy: boolean;
  /** What is left of the time for which the end is shown. It counts on below zero. */
  #endingLeftMs: number;

  constructor(
    game: Omit<Game<Setup, State, Command, Event, object>, "Hud">,
    source: RunSource,
    { id, practice, challenge }: RunInfo,
    { isToy, services, beforeCommand, afterCommand }: ActiveRunOptions,
  ) {
    this.info = { id, practice, challenge };
    this.#isToy = isToy;
    this.#endingLeftMs = game.endingMs ?? ENDING_MS;
    this.driver = new LocalDriver(game, source, {
      isToy,
      practice,
      beforeCommand,
      afterCommand: () => {
        this.saver.save();
        afterCommand();
      },
    });
    this.saver = new RunSaver(this.info, this.driver.session, game.saveSlot?.(this.driver.setup));
    this.runner = new ViewRunner(game, this.driver, services);
  }

  get isOver(): boolean {
    return this.driver.session.status.over;
  }

  /** Whether giving the run up would cost the player anything: their moves, or the ranked try at a daily. */
  get isWorthKeeping(): boolean {
    return !this.#isToy && !this.isOver && (this.driver.hasProgress || this.saver.isFirstAttempt);
  }

  /** Whether the end has been in view for long enough to show the results. */
  get hasShownEnding(): boolean {
    return this.#endingLeftMs <= 0;
  }

  /** Draws a frame of a run that is over. */
  drawEnding(timeStamp: number, elapsedMs: number): void {
    this.#endingLeftMs -= elapsedMs;
    if (this.#endingLeftMs > -DRAW_AFTER_END_MS) this.runner.frame(timeStamp, elapsedMs);
  }

  /** For a run that ended earlier, and is only shown again. */
  skipEnding(): void {
    this.#endingLeftMs = 0;
  }

  /** Asks whether to give the run up. */
  confirmGiveUp(): Promise<boolean> {
    return confirm(giveUpQuestion(this.info, this.driver.setup));
  }

  /** Asks whether to leave the run, which is not saved. */
  confirmLeave(): Promise<boolean> {
    return this.saver.hasFailed ? confirm(leaveUnsavedQuestion()) : this.confirmGiveUp();
  }

  /** Stops the clock, and lets the view release the pointer. */
  pause(): void {
    this.driver.pause();
    this.runner.view.disengage?.();
  }

  /** Saves the run if it is unfinished, and ends its view. */
  close(): void {
    if (!this.isOver) this.saver.saveClock();
    this.driver.pause();
    this.runner.dispose();
  }
}
