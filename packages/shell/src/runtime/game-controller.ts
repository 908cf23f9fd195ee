import { deleteSave, type RunInfo, randomId, readSave } from "@carom/storage";
import { confirm, isDialogOpen } from "@carom/ui";
import { m } from "#messages";
import type { Device, Game } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import type { Route } from "../routes.ts";
import { ActiveRun } from "./active-run.ts";
import { giveUpQuestion } from "./confirmations.ts";
import { eachFrame } from "./frame-loop.ts";
import type { RunSource } from "./local-driver.ts";
import { watchPage } from "./page-events.ts";
import { isRankedDaily } from "./run-saver.ts";
import { RunSelector } from "./run-selector.ts";
import { hasSameValues, type Phase, type ScreenState, ScreenStore } from "./screen-state.ts";
import { readShownResults, writeShownResults } from "./shown-results.ts";
import { COUNTDOWN_SOUND, createSoundPlayer, NEW_BEST_SOUND, START_SOUND } from "./sounds.ts";
import type { StageServices } from "./view-runner.ts";

/** Takes a game from its menu through play and pauses to its results, and owns its frame loop. */
export class GameController<Setup, State, Command, Event, Hud extends object> {
  readonly screen: ScreenStore<Setup, State, Hud>;
  readonly #game: Game<Setup, State, Command, Event, Hud>;
  readonly #manifest: Manifest;
  readonly #route: Route;
  readonly #isToy: boolean;
  readonly #selector: RunSelector<Setup, State, Command, Event>;
  #device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  #services: StageServices | undefined;
  #run: ActiveRun<Setup, State, Command, Event> | undefined;
  /** Raised whenever a run is started, resumed, shown or closed, so that older asynchronous work is dropped. */
  #generation = 0;

  /** It has no side effects, since React may construct one and throw it away. */
  constructor(
    game: Game<Setup, State, Command, Event, Hud>,
    manifest: Manifest,
    route: Route,
    isToy: boolean,
  ) {
    this.#game = game;
    this.#manifest = manifest;
    this.#route = route;
    this.#isToy = isToy;
    this.#selector = new RunSelector(game, route);
    const phase = isToy || route.name === "challenge" || readShownResults(game.rules.id) ? "waiting" : "menu";
    this.screen = new ScreenStore({ ...this.#menuState(), phase });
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
      onDevice: (device) => (this.#device = device),
      // Not on the press itself: the menu changes with the device, and Play must not move under a finger.
      onClick: () =>
        this.screen.inPhase("menu") && this.screen.get().device !== this.#device && this.#openMenu(),
      onHidden: pause,
      onOtherTab: () => {
        if (this.screen.inPhase("menu")) this.screen.set(this.#menuState());
        else if (this.screen.inPhase("countdown", "playing")) this.#syncWithOtherTab();
      },
      onError: this.#crash,
    });
    eachFrame(signal, (timeStamp, elapsedMs) =>
      this.#catchCrash(() => {
        pollGamepads();
        if (!this.#run) return;
        if (this.screen.inPhase("over")) this.#frameAfterEnd(this.#run, timeStamp, elapsedMs);
        else this.#frameInPlay(this.#run, timeStamp, elapsedMs);
      }),
    );
    signal.addEventListener("abort", () => {
      this.#closeRun();
      this.#services = undefined;
    });
    if (this.#route.name === "challenge") {
      const opening = this.#selector.openChallengeLink(this.#route.data ?? "", this.#device);
      opening.then(() => signal.aborted || this.#showFirstScreen()).catch(this.#crash);
    } else this.#showFirstScreen();
  };

  readonly changeSetup = (changes: Partial<Setup>): void => {
    this.#selector.changeSetup(changes);
    this.screen.set(this.#menuState());
  };

  /** Continues the saved run, or else starts a new one. */
  readonly play = (): void => {
    const { save, startState, challenge } = this.#selector.nextRun(this.#device);
    if (save && startState !== undefined) this.#playRun(save.recording, { ...save, challenge });
    else this.restart();
  };

  /** Starts a new run in place of the open or the saved one, and asks first if that would be a loss. */
  readonly restart = (): void => {
    if (this.screen.inPhase("menu", "over")) this.#replaceSave();
    else if (!this.#syncWithOtherTab()) this.#replaceRun();
  };

  readonly pause = (): void => {
    if (!this.screen.inPhase("waiting", "countdown", "playing") || !this.#run) return;
    this.screen.update({ phase: "paused" });
    this.#run.pause();
    this.#run.saver.saveClock();
  };

  readonly resume = (): void => {
    if (this.screen.inPhase("paused") && !this.#syncWithOtherTab() && this.#run) this.#engage(this.#run);
  };

  /** Goes to the menu, and asks first if that would lose the run. */
  readonly leaveRun = (): void => {
    if (this.screen.get().leavingLosesRun)
      void this.confirmLeave().then((agreed) => agreed && this.#openMenu());
    else this.#openMenu();
  };

  /** Pauses, and asks whether the open run may be left. */
  readonly confirmLeave = async (): Promise<boolean> => {
    this.pause();
    return this.#run?.confirmLeave() ?? true;
  };

  #showFirstScreen(): void {
    if (this.#isToy) {
      this.#startNewRun();
      return;
    }
    this.#selector.keepInHistory();
    const finished = readShownResults(this.#game.rules.id);
    if (finished) this.#showStoredResults(finished).catch(this.#crash);
    else if (!this.screen.inPhase("menu")) this.#openMenu();
  }

  #replaceRun(): void {
    const replace = (): void => {
      this.#run?.saver.discard();
      this.#startNewRun();
    };
    if (this.#run?.isWorthKeeping) {
      this.pause();
      void this.#run.confirmGiveUp().then((agreed) => agreed && replace());
    } else replace();
  }

  #replaceSave(): void {
    const { save } = this.#selector.nextRun(this.#device);
    const replace = (): void => {
      if (save) deleteSave(save.id);
      this.#startNewRun();
    };
    if (save && (save.recording.inputs.length > 0 || isRankedDaily(save, save.recording.setup)))
      void confirm(giveUpQuestion(save, save.recording.setup)).then((agreed) => agreed && replace());
    else replace();
  }

  #menuState(): ScreenState<Setup, State, Hud> {
    return {
      ...this.#selector.nextRun(this.#device),
      phase: "menu",
      device: this.#device,
      countdownSeconds: 0,
    };
  }

  #openMenu(): void {
    this.#closeRun();
    writeShownResults(this.#game.rules.id, undefined);
    this.screen.set(this.#menuState());
  }

  #startNewRun(): void {
    this.#closeRun();
    const { source, info } = this.#selector.newRun(this.#device);
    this.#playRun(source, info);
  }

  #playRun(source: RunSource, info: RunInfo): void {
    this.#catchCrash(() => {
      const run = this.#openRun(source, info, "waiting");
      if (!run) return;
      // A toy reads and writes its address itself.
      if (!this.#isToy) this.#selector.persistChoices();
      writeShownResults(this.#game.rules.id, undefined);
      if (!readSave(info.id)) run.saver.save();
      this.#engage(run);
    });
  }

  #openRun(
    source: RunSource,
    info: RunInfo,
    phase: Phase,
  ): ActiveRun<Setup, State, Command, Event> | undefined {
    if (!this.#services) return undefined;
    this.#closeRun();
    const run = new ActiveRun(this.#game, source, info, {
      isToy: this.#isToy,
      services: this.#services,
      beforeCommand: () => !this.#syncWithOtherTab(),
      afterCommand: () => this.#updateSaveState(),
    });
    const { setup, state, practice } = run.driver;
    const { tools, footer } = run.runner.view;
    const hud = this.#game.hud(state);
    this.screen.set({
      phase,
      setup,
      challenge: info.challenge,
      practice,
      device: this.#device,
      hud,
      tools,
      footer,
      countdownSeconds: 0,
    });
    return (this.#run = run);
  }

  /** Shows a finished run's results again, or the menu if it is not stored. */
  async #showStoredResults(info: RunInfo): Promise<void> {
    const generation = ++this.#generation;
    const { loadFinishedRun } = await import("./finished-runs.ts");
    const stored = await loadFinishedRun(this.#manifest, this.#game.rules.version, info.id);
    if (generation !== this.#generation) return;
    const run = stored && this.#openRun(stored.recording, info, "over");
    if (run) {
      run.skipEnding();
      this.screen.update({ result: stored.result });
      this.#showResults(run);
    } else this.#openMenu();
  }

  /** If another tab has continued or ended the run, shows it as it is now, and returns true. */
  #syncWithOtherTab(): boolean {
    if (!this.#run?.saver.changedInOtherTab) return false;
    const { info } = this.#run;
    const save = readSave(info.id);
    if (save) {
      this.#playRun(save.recording, info);
      // Otherwise each tab's clock would keep making the other's save stale.
      if (this.#game.rules.clock) this.pause();
      this.screen.notify(m.continued_in_other_tab());
    } else {
      this.#closeRun();
      this.screen.update({ phase: "waiting", leavingLosesRun: false });
      this.#showStoredResults(info).then(() => this.screen.notify(m.ended_in_other_tab()), this.#crash);
    }
    return true;
  }

  #handlePauseKey(mayStart: boolean): void {
    if (isDialogOpen()) return;
    if (this.screen.inPhase("paused")) this.resume();
    else if (mayStart && (this.screen.inPhase("menu") || this.screen.get().summary)) this.play();
    else this.pause();
  }

  /** Lets the view acquire what it needs, such as the pointer lock, and then starts the clock. */
  #engage(run: ActiveRun<Setup, State, Command, Event>): void {
    const generation = ++this.#generation;
    const proceed = (isEngaged: boolean): void => {
      if (generation !== this.#generation) return;
      if (isEngaged && this.screen.inPhase("waiting")) {
        run.driver.resume();
        this.#updateCountdown(run);
      } else {
        this.pause();
        run.pause();
      }
    };
    this.screen.update({ phase: "waiting", notice: undefined });
    const { view } = run.runner;
    if (view.engage) view.engage().then(proceed, this.#crash);
    else proceed(true);
  }

  #frameInPlay(run: ActiveRun<Setup, State, Command, Event>, timeStamp: number, elapsedMs: number): void {
    if (!this.#isToy && !this.screen.inPhase("countdown", "playing")) return;
    run.runner.frame(timeStamp, elapsedMs);
    // A command in that frame may have found that another tab has continued the run.
    if (run !== this.#run) return;
    run.saver.autosave();
    const hud = this.#game.hud(run.driver.state);
    if (!hasSameValues(this.screen.get().hud, hud)) this.screen.update({ hud });
    if (run.isOver) this.#finish(run);
    else if (this.screen.inPhase("countdown", "playing")) this.#updateCountdown(run);
  }

  #frameAfterEnd(run: ActiveRun<Setup, State, Command, Event>, timeStamp: number, elapsedMs: number): void {
    run.drawEnding(timeStamp, elapsedMs);
    if (!run.hasShownEnding || this.screen.get().summary) return;
    if (this.screen.get().result?.standing?.newBest) this.#services?.play(NEW_BEST_SOUND);
    this.#showResults(run);
  }

  #updateCountdown({ driver, saver }: ActiveRun<Setup, State, Command, Event>): void {
    const seconds = Math.ceil(driver.countdownMs / 1000);
    if (seconds !== this.screen.get().countdownSeconds)
      this.#services?.play(seconds > 0 ? COUNTDOWN_SOUND : START_SOUND);
    if (seconds === 0 && !this.screen.inPhase("playing")) saver.recordAttempt();
    this.screen.update({ phase: seconds > 0 ? "countdown" : "playing", countdownSeconds: seconds });
    this.#updateSaveState();
  }

  #updateSaveState(): void {
    const run = this.#run;
    this.screen.update({
      isWorthKeeping: run?.isWorthKeeping,
      unsaved: run?.saver.hasFailed,
      leavingLosesRun: run?.isWorthKeeping && !run.saver.isSaved,
    });
  }

  #finish(run: ActiveRun<Setup, State, Command, Event>): void {
    this.screen.update({ phase: "over", countdownSeconds: 0, leavingLosesRun: false, unsaved: false });
    run.pause();
    run.saver
      .finish(this.#manifest, this.#game.stats?.(run.driver.state))
      .then((result) => run === this.#run && this.screen.update({ result }), this.#crash);
  }

  #showResults({ driver, info }: ActiveRun<Setup, State, Command, Event>): void {
    const undoLastMove = (): void => {
      // An unranked result is replaced by the one to come. A ranked one has counted, and stays.
      const { result } = this.screen.get();
      if (result && result.run.board === undefined)
        void import("./finished-runs.ts").then(({ runStore }) => runStore.remove(info.id));
      const recording = driver.session.recording();
      const inputs = recording.inputs.slice(0, -1);
      this.#playRun({ ...recording, inputs }, { ...info, id: randomId(), practice: true });
    };
    writeShownResults(this.#game.rules.id, info);
    const summary = this.#game.summary?.(driver.state, driver.setup, undoLastMove, info.practice);
    this.screen.update({ notice: undefined, summary });
  }

  #closeRun(): void {
    const run = this.#run;
    this.#run = undefined;
    this.#generation++;
    run?.close();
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
