import { dayOf } from "@carom/engine";
import { deleteSave, type RunInfo, readSave, today } from "@carom/storage";
import { confirm, isDialogOpen } from "@carom/ui";
import { m } from "#messages";
import type { Device, Game } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { writeHistoryState } from "../navigation.ts";
import type { Route } from "../routes.ts";
import { giveUpQuestion } from "./confirmations.ts";
import { eachFrame } from "./frame-loop.ts";
import type { RunSource } from "./local-driver.ts";
import { guessDevice, watchPage } from "./page-events.ts";
import { readShownResults, writeShownResults } from "./results-history-state.ts";
import { type RunContext, RunController } from "./run-controller.ts";
import { isRankedDaily } from "./run-saver.ts";
import { OPEN_DAILY, RunSelector } from "./run-selector.ts";
import { type Phase, type ScreenState, ScreenStore } from "./screen-state.ts";
import { createSoundPlayer } from "./sounds.ts";
import type { StageServices } from "./view-runner.ts";

/** Decides whether a game shows its menu or a run, and which run. It owns the frame loop and the page's events. */
export class GameController<Setup, State, Command, Event, Hud extends object> {
  readonly screen: ScreenStore<Setup, State, Hud>;
  readonly #game: Game<Setup, State, Command, Event, Hud>;
  readonly #manifest: Manifest;
  readonly #route: Route;
  readonly #selector: RunSelector<Setup, State, Command, Event>;
  #device: Device = guessDevice();
  #services: StageServices | undefined;
  #run: RunController<Setup, State, Command, Event, Hud> | undefined;
  /** Raised whenever a run is opened or closed, so that stored results that load too late are not shown. */
  #generation = 0;
  /** The date that the menu was last brought up to. */
  #menuDay = today();

  /** It has no side effects, since React may construct one and throw it away. */
  constructor(game: Game<Setup, State, Command, Event, Hud>, manifest: Manifest, route: Route) {
    this.#game = game;
    this.#manifest = manifest;
    this.#route = route;
    this.#selector = new RunSelector(game, route);
    const phase = route.name === "challenge" || this.#resultsToShow ? "waiting" : "menu";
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
        if (this.screen.inPhase("menu") && this.#menuDay !== today()) this.screen.set(this.#menuState());
        this.#run?.frame(timeStamp, elapsedMs);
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
    if (this.#showsPastDaily) this.#openMenu();
    else if (save && startState !== undefined) this.#playRun(save.recording, { ...save, challenge });
    else this.restart();
  };

  /** Starts a new run in place of the open or the saved one, and asks first if that would be a loss. */
  readonly restart = (): void => {
    if (this.#showsPastDaily) this.#openMenu();
    else if (this.screen.inPhase("menu", "over")) this.#replaceSave();
    else if (!this.#syncWithOtherTab()) this.#replaceRun();
  };

  readonly pause = (): void => void this.#run?.pause();

  readonly resume = (): void => {
    if (this.screen.inPhase("paused") && !this.#syncWithOtherTab()) this.#run?.resume();
  };

  /** Goes to the menu, and asks first if that would lose the run. */
  readonly leaveRun = (): void => {
    if (this.screen.get().leavingLosesRun)
      void this.confirmLeave().then((agreed) => agreed && this.#openMenu());
    else this.#openMenu();
  };

  /** Pauses, and asks whether the open run may be left. */
  readonly confirmLeave = async (): Promise<boolean> => this.#run?.confirmLeave() ?? true;

  /** After a past daily's results, the next run is today's one ranked try. It starts from the menu, which says so. */
  get #showsPastDaily(): boolean {
    return (this.screen.get().result?.run.day ?? today()) < today();
  }

  /** The run whose results the history entry or the address names. */
  get #resultsToShow(): RunInfo | undefined {
    const route = this.#route;
    const named = route.name === "result" ? { id: route.id ?? "", practice: false } : undefined;
    return readShownResults(this.#game.rules.id) ?? named;
  }

  #showFirstScreen(): void {
    this.#selector.keepInHistory();
    const finished = this.#resultsToShow;
    if (finished) this.#showStoredResults(finished).catch(this.#crash);
    else if (!this.screen.inPhase("menu")) this.#openMenu();
  }

  #replaceRun(): void {
    const replace = (): void => {
      this.#run?.saver.discard();
      this.#startNewRun();
    };
    if (this.#run?.isWorthKeeping) void this.#run.confirmGiveUp().then((agreed) => agreed && replace());
    else replace();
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

  #menuState(): ScreenState<Setup, State> {
    this.#menuDay = today();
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
    // The address must stop naming the results, or a link to them would lead nowhere.
    if (this.#route.name === "result") this.#selector.persistChoices();
    this.screen.hud.set(undefined);
    this.screen.set(this.#menuState());
  }

  #startNewRun(): void {
    this.#closeRun();
    const { source, info } = this.#selector.newRun(this.#device);
    if (this.#game.whyUnplayable?.(source.setup, this.#device)) this.#openMenu();
    else this.#playRun(source, info);
  }

  #playRun(source: RunSource, info: RunInfo): void {
    this.#catchCrash(() => {
      const run = this.#openRun(source, info, "waiting");
      if (!run) return;
      this.#selector.persistChoices();
      writeShownResults(this.#game.rules.id, undefined);
      writeHistoryState({ [OPEN_DAILY]: dayOf(source.setup) && info.id });
      if (!readSave(info.id)) run.saver.save();
      run.resume();
    });
  }

  #openRun(
    source: RunSource,
    info: RunInfo,
    phase: Phase,
  ): RunController<Setup, State, Command, Event, Hud> | undefined {
    if (!this.#services) return undefined;
    this.#closeRun();
    const context: RunContext<Setup, State, Command, Event, Hud> = {
      game: this.#game,
      manifest: this.#manifest,
      screen: this.screen,
      services: this.#services,
      beforeCommand: () => !this.#syncWithOtherTab(),
      replaceWith: (recording, newInfo) => this.#playRun(recording, newInfo),
      onCrash: this.#crash,
    };
    const run = new RunController(context, source, info);
    const { setup, state, practice } = run.driver;
    const { tools, footer } = run.runner.view;
    this.screen.hud.set(this.#game.hud(state));
    this.screen.set({
      phase,
      setup,
      challenge: info.challenge,
      practice,
      device: this.#device,
      tools,
      footer,
      countdownSeconds: 0,
    });
    return (this.#run = run);
  }

  /** Shows a finished run's results again, or the menu if it is not stored. */
  async #showStoredResults(info: RunInfo): Promise<void> {
    const generation = ++this.#generation;
    const { loadFinishedRun } = await import("./load-finished-run.ts");
    const stored = await loadFinishedRun(this.#manifest, this.#game.rules.version, info.id);
    if (generation !== this.#generation) return;
    const run = stored && this.#openRun(stored.recording, info, "over");
    if (run) run.showStoredResult(stored.result);
    else this.#openMenu();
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
