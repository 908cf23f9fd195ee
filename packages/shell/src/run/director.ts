import { unpackRecording } from "@carom/engine";
import * as v from "valibot";
import { recall, remember } from "../address.ts";
import { confirm, isAsking, type Question } from "../confirm.ts";
import type { Device, Game } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { Observable } from "../observable.ts";
import { randomId } from "../random-id.ts";
import { eachFrame } from "./frames.ts";
import { watchPage } from "./page-events.ts";
import { Programme } from "./programme.ts";
import { RUN_INFO_FIELDS, type RunInfo } from "./run-info.ts";
import { giveUpQuestion, isRankedDaily, RunKeeper, UNSAVED_QUESTION } from "./run-keeper.ts";
import { endSave, readSave } from "./saves.ts";
import type { Phase, Scene } from "./scene.ts";
import { COUNT, GO, NEW_BEST, playerOfSounds } from "./sounds.ts";
import { runStore } from "./store.ts";
import { type Origin, Take, type Venue } from "./take.ts";

interface OpenRun<Setup, State, Command, Event> {
  take: Take<Setup, State, Command, Event>;
  keeper: RunKeeper<Setup, State, Command, Event>;
}

/** How long the end stays in view before the results. It also outlasts a player's last, hurried taps. */
const ENDING_MS = 1100;
/** After that, frames are drawn for this long, so that animations run out. */
const AFTERGLOW_MS = 2000;

function sameValues(a: object | undefined, b: object): boolean {
  return a !== undefined && Object.entries(b).every(([key, value]) => Reflect.get(a, key) === value);
}

/** Leads a game from its menu through play and pauses to its results, and owns the one frame loop. */
export class Director<Setup, State, Command, Event, Hud extends object> {
  readonly scene: Observable<Scene<Setup, State, Hud>>;
  readonly #game: Game<Setup, State, Command, Event, Hud>;
  readonly #manifest: Manifest;
  readonly #programme: Programme<Setup, State, Command, Event>;
  /** The name under which the history's entry remembers the run whose results it shows. */
  readonly #resultsName: string;
  #device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  #venue: Venue | undefined;
  #run: OpenRun<Setup, State, Command, Event> | undefined;
  #overMs = 0;
  /** Numbers the attempts to start, resume or show a run, so that only the latest one's answer counts. */
  #attempt = 0;

  /** Starts nothing: React may make one and throw it away. `path` is the address after the game's name. */
  constructor(game: Game<Setup, State, Command, Event, Hud>, manifest: Manifest, path: string[]) {
    this.#game = game;
    this.#manifest = manifest;
    this.#programme = new Programme(game, path, this.#device);
    this.#resultsName = `${game.rules.id}:results`;
    this.scene = new Observable<Scene<Setup, State, Hud>>({
      ...this.#menu(),
      phase: game.summary && !this.#rememberedRun() ? "menu" : "waiting",
    });
  }

  /** Comes to life on a page, until `signal` is aborted. */
  readonly attach = (host: HTMLElement, signal: AbortSignal): void => {
    this.#venue = {
      host,
      play: playerOfSounds(signal),
      tell: (message) => this.#show({ notice: { id: (this.scene.get().notice?.id ?? 0) + 1, message } }),
      pause: this.pause,
      resume: this.resume,
      restart: this.restart,
    };
    const poll = watchPage(signal, {
      onPauseKey: (mayStart) => this.#press(mayStart),
      onDevice: (device) => (this.#device = device),
      // Not on the press itself: the menu changes with the device, and Play must not move under a finger.
      onClick: () => this.#inPhase("menu") && this.scene.get().device !== this.#device && this.#openMenu(),
      onHidden: this.pause,
      onOtherTab: () => this.#followTabs(),
      onError: (error) => this.#crash(error),
    });
    eachFrame(signal, (timeStamp, elapsedMs) =>
      this.#guard(() => {
        poll();
        this.#frame(timeStamp, elapsedMs);
      }),
    );
    signal.addEventListener("abort", () => {
      this.#close();
      this.#venue = undefined;
    });
    if (!this.#game.summary) {
      this.#start();
      return;
    }
    this.#programme.remember();
    const finished = this.#rememberedRun();
    if (finished) this.#showStored(finished).catch((error: unknown) => this.#crash(error));
  };

  readonly choose = (changes: Partial<Setup>): void => {
    this.#programme.choose(changes);
    this.scene.set(this.#menu());
  };

  /** Goes on with the saved run, or else starts one. */
  readonly play = (): void => {
    const { save, startState, challenge } = this.#programme.offer(this.#device);
    if (save && startState !== undefined) this.#play(save.recording, { ...save, challenge });
    else this.restart();
  };

  /** Starts a new run in place of the open or the saved one, and asks first if that would be a loss. */
  readonly restart = (): void => {
    if (this.#inPhase("menu", "over")) this.#replaceSave();
    else if (!this.#catchUp()) this.#replaceOpenRun();
  };

  readonly pause = (): void => {
    if (!this.#inPhase("waiting", "countdown", "playing") || !this.#run) return;
    this.#show({ phase: "paused" });
    this.#run.take.hold();
    this.#run.keeper.saveClock(true);
  };

  readonly resume = (): void => {
    if (this.#inPhase("paused") && !this.#catchUp() && this.#run) this.#engage(this.#run);
  };

  /** Goes to the menu, and asks first if that would lose the run. */
  readonly leaveRun = (): void => {
    if (this.scene.get().leavingLosesRun)
      void this.confirmLeave().then((agreed) => agreed && this.#openMenu());
    else this.#openMenu();
  };

  /** Asks whether the open run may be left. */
  readonly confirmLeave = (): Promise<boolean> =>
    this.#ask(this.#run?.keeper.refused ? UNSAVED_QUESTION : undefined);

  /** Pauses, and asks about the open run: unless told otherwise, whether to give it up. */
  async #ask(question?: Question): Promise<boolean> {
    this.pause();
    const run = this.#run;
    return !run || confirm(question ?? giveUpQuestion(run.keeper.info, run.take.session.setup));
  }

  #replaceOpenRun(): void {
    const replace = (): void => {
      this.#run?.keeper.giveUp();
      this.#start();
    };
    if (this.#isWorthAsking()) void this.#ask().then((agreed) => agreed && replace());
    else replace();
  }

  #replaceSave(): void {
    const { save } = this.#programme.offer(this.#device);
    const replace = (): void => {
      if (save) endSave(save.id);
      this.#start();
    };
    if (save && (save.recording.inputs.length > 0 || isRankedDaily(save, save.recording.setup)))
      void confirm(giveUpQuestion(save, save.recording.setup)).then((agreed) => agreed && replace());
    else replace();
  }

  #isWorthAsking(): boolean {
    const run = this.#run;
    if (!run || !this.#game.summary || run.take.session.status.over) return false;
    return run.take.begun || run.keeper.isFirstAttempt;
  }

  #menu(): Scene<Setup, State, Hud> {
    return { ...this.#programme.offer(this.#device), phase: "menu", device: this.#device, count: 0 };
  }

  #openMenu(): void {
    this.#close();
    remember({ [this.#resultsName]: undefined });
    this.scene.set(this.#menu());
  }

  #rememberedRun(): RunInfo | undefined {
    return recall(this.#resultsName, v.object(RUN_INFO_FIELDS));
  }

  #start(): void {
    this.#close();
    const { origin, info } = this.#programme.begin(this.#device);
    this.#play(origin, info);
  }

  #play(origin: Origin, info: RunInfo): void {
    this.#guard(() => {
      const run = this.#open(origin, info, "waiting");
      if (!run) return;
      // A toy reads and writes its address itself.
      if (this.#game.summary) this.#programme.store();
      remember({ [this.#resultsName]: undefined });
      if (!readSave(info.id)) run.keeper.save();
      this.#engage(run);
    });
  }

  #open(
    origin: Origin,
    { id, practice, challenge }: RunInfo,
    phase: Phase,
  ): OpenRun<Setup, State, Command, Event> | undefined {
    if (!this.#venue) return undefined;
    this.#close();
    const take = new Take(this.#game, origin, this.#venue, {
      practice,
      beforeCommand: () => !this.#catchUp(),
      afterCommand: () => {
        keeper.save();
        this.#showSaveState();
      },
    });
    const { setup, state } = take.session;
    const keeper = new RunKeeper({ id, practice, challenge }, take.session, this.#game.saveSlot?.(setup));
    const { tools, footer } = take.view;
    const hud = this.#game.hud(state);
    this.scene.set({ phase, setup, challenge, practice, device: this.#device, hud, tools, footer, count: 0 });
    return (this.#run = { take, keeper });
  }

  /** Shows a finished run's results again, or the menu if it is not stored. */
  async #showStored(info: RunInfo): Promise<void> {
    const attempt = ++this.#attempt;
    const { outcomeOf } = await import("./outcome.ts");
    const outcome = await outcomeOf(this.#manifest, info.id);
    const packed = await runStore.recording(info.id).catch(() => undefined);
    if (attempt !== this.#attempt) return;
    this.#guard(() => {
      const playable = packed && outcome?.run.version === this.#game.rules.version;
      const run = playable && this.#open(unpackRecording(packed), info, "over");
      if (!run) return this.#openMenu();
      this.#overMs = this.#game.endingMs ?? ENDING_MS;
      this.#show({ outcome });
      return this.#showResults(run);
    });
  }

  #followTabs(): void {
    if (this.#inPhase("menu")) this.scene.set(this.#menu());
    else if (this.#inPhase("countdown", "playing")) this.#catchUp();
  }

  /** If another tab has played on with the run or ended it, shows it as it is now, and gives true. */
  #catchUp(): boolean {
    if (!this.#run?.keeper.isStale) return false;
    const { info } = this.#run.keeper;
    const save = readSave(info.id);
    if (save) {
      this.#play(save.recording, info);
      // Or else the two tabs' clocks would overtake each other for ever.
      if (this.#game.rules.clock) this.pause();
      this.#venue?.tell("This game has gone on in another tab. Here it is.");
    } else {
      this.#close();
      this.#show({ phase: "waiting", leavingLosesRun: false });
      this.#showStored(info).then(
        () => this.#venue?.tell("This game has ended in another tab."),
        (error: unknown) => this.#crash(error),
      );
    }
    return true;
  }

  #press(mayStart: boolean): void {
    if (isAsking()) return;
    if (this.#inPhase("paused")) this.resume();
    else if (mayStart && (this.#inPhase("menu") || this.scene.get().summary)) this.play();
    else this.pause();
  }

  #engage(run: OpenRun<Setup, State, Command, Event>): void {
    const { take } = run;
    const attempt = ++this.#attempt;
    const proceed = (engaged: boolean): void => {
      if (attempt !== this.#attempt) return;
      if (engaged && this.#inPhase("waiting")) {
        take.run();
        this.#showPlay(run);
      } else {
        this.pause();
        take.hold();
      }
    };
    this.#show({ phase: "waiting", notice: undefined });
    if (take.view.engage) take.view.engage().then(proceed, (error: unknown) => this.#crash(error));
    else proceed(true);
  }

  #frame(timeStamp: number, elapsedMs: number): void {
    const run = this.#run;
    if (!run) return;
    const { take } = run;
    if (this.#inPhase("over")) {
      this.#overMs += elapsedMs;
      const endingMs = this.#game.endingMs ?? ENDING_MS;
      if (this.#overMs < endingMs + AFTERGLOW_MS) take.frame(timeStamp, elapsedMs);
      if (this.#overMs < endingMs || this.scene.get().summary) return;
      if (this.scene.get().outcome?.standing?.newBest) this.#venue?.play(NEW_BEST);
      this.#showResults(run);
      return;
    }
    const running = this.#inPhase("countdown", "playing");
    if (!running && this.#game.summary) return;
    take.frame(timeStamp, elapsedMs);
    // A command in that frame may have found the run played on in another tab.
    if (run !== this.#run) return;
    run.keeper.saveClock(false);
    const hud = this.#game.hud(take.session.state);
    if (!sameValues(this.scene.get().hud, hud)) this.#show({ hud });
    if (take.session.status.over) this.#finish(run);
    else if (this.#inPhase("countdown", "playing")) this.#showPlay(run);
  }

  #showPlay({ take, keeper }: OpenRun<Setup, State, Command, Event>): void {
    const count = Math.ceil(take.countdownMs / 1000);
    if (count !== this.scene.get().count) this.#venue?.play(count > 0 ? COUNT : GO);
    if (count === 0 && !this.#inPhase("playing")) keeper.noteStart();
    this.#show({ phase: count > 0 ? "countdown" : "playing", count });
    this.#showSaveState();
  }

  #showSaveState(): void {
    const keeper = this.#run?.keeper;
    this.#show({ unsaved: keeper?.refused, leavingLosesRun: this.#isWorthAsking() && !keeper?.isSaved });
  }

  #finish(run: OpenRun<Setup, State, Command, Event>): void {
    this.#overMs = 0;
    this.#show({ phase: "over", count: 0, leavingLosesRun: false, unsaved: false });
    run.take.hold();
    run.keeper.finish(this.#manifest, this.#game.stats?.(run.take.session.state)).then(
      (outcome) => run === this.#run && this.#show({ outcome }),
      (error: unknown) => this.#crash(error),
    );
  }

  #showResults({ take: { session }, keeper: { info } }: OpenRun<Setup, State, Command, Event>): void {
    const takeBack = (): void => {
      // An unranked result gives way to the one that is to come. A ranked one has counted.
      if (this.scene.get().outcome?.run.board === undefined) void runStore.remove(info.id);
      const recording = session.recording();
      this.#play(
        { ...recording, inputs: recording.inputs.slice(0, -1) },
        { ...info, id: randomId(), practice: true },
      );
    };
    remember({ [this.#resultsName]: info });
    const summary = this.#game.summary?.(session.state, session.setup, takeBack, info.practice);
    this.#show({ notice: undefined, summary });
  }

  #close(): void {
    const run = this.#run;
    this.#run = undefined;
    this.#attempt++;
    if (run && !run.take.session.status.over) run.keeper.saveClock(true);
    run?.take.end();
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#crash(error);
    }
  }

  #crash(error: unknown): void {
    this.#close();
    this.#show({ crash: { error } });
  }

  #inPhase(...phases: Phase[]): boolean {
    return phases.includes(this.scene.get().phase);
  }

  #show(changes: Partial<Scene<Setup, State, Hud>>): void {
    const scene = this.scene.get();
    if (!sameValues(scene, changes)) this.scene.set({ ...scene, ...changes });
  }
}
