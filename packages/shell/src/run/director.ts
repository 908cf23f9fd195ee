import { Actions } from "@carom/input";
import type { Device, Game, Summary, View } from "../game.ts";
import { Observable } from "../observable.ts";
import { eachFrame } from "./frames.ts";
import { keepRun, type Outcome } from "./outcome.ts";
import { type Offer, Programme } from "./programme.ts";
import { COUNT, GO, NEW_BEST, playerOfSounds } from "./sounds.ts";
import { type Origin, Take, type Venue } from "./take.ts";

export type Phase = "menu" | "waiting" | "countdown" | "playing" | "paused" | "over";

/** All that React needs to show a game's frame. */
export interface Scene<Setup, Hud> extends Offer<Setup>, Pick<View<unknown>, "tools" | "footer"> {
  phase: Phase;
  device: Device;
  hud?: Hud;
  /** Whole seconds left of a countdown. */
  count: number;
  notice?: { id: number; message: string };
  /** Set once the end has been seen on the playfield. */
  summary?: Summary;
  outcome?: Outcome;
  crash?: { error: unknown };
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
  readonly scene: Observable<Scene<Setup, Hud>>;
  readonly #game: Game<Setup, State, Command, Event, Hud>;
  readonly #programme: Programme<Setup, State, Command, Event>;
  #device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  #venue: Venue | undefined;
  #take: Take<Setup, State, Command, Event> | undefined;
  /** Whether the run came in a link or was taken back, which leaves it unranked. */
  #practice = false;
  #savedAt = 0;
  #overMs = 0;
  /** Numbers the attempts to start or resume, so that only the latest one's answer counts. */
  #attempt = 0;

  /** Starts nothing: React may make one and throw it away. `path` is the address after the game's name. */
  constructor(game: Game<Setup, State, Command, Event, Hud>, path: string[]) {
    this.#game = game;
    this.#programme = new Programme(game, path);
    this.scene = new Observable<Scene<Setup, Hud>>({
      ...this.#menu(),
      phase: game.summary ? "menu" : "waiting",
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
      restart: this.start,
    };
    const onPress = (action: string): void => this.#press(action === "start");
    const actions = new Actions(
      { escape: { keys: ["Escape"] }, start: { pad: "start" } },
      { signal, onPress },
    );
    const notePointer = ({ pointerType }: PointerEvent): void => {
      this.#device = pointerType === "mouse" ? "mouse" : "touch";
    };
    window.addEventListener("pointerdown", notePointer, { signal, capture: true });
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(), { signal });
    // Not on the press itself: the menu changes with the device, and Play must not move under a finger.
    const isStale = (): boolean => this.#inPhase("menu") && this.scene.get().device !== this.#device;
    window.addEventListener("click", () => isStale() && this.openMenu(), { signal });
    // A view's own event handlers run outside the loop. An extension's errors are not the game's.
    const onError = ({ error, filename }: ErrorEvent): void => {
      if (error instanceof Error && !filename.includes("-extension:")) this.#crash(error);
    };
    window.addEventListener("error", onError, { signal });

    eachFrame(signal, (timeStamp, elapsedMs) =>
      this.#guard(() => {
        actions.poll();
        this.#frame(timeStamp, elapsedMs);
      }),
    );
    signal.addEventListener("abort", () => {
      this.#endTake();
      this.#venue = undefined;
    });
    if (!this.#game.summary) this.start();
  };

  readonly choose = (changes: Partial<Setup>): void => {
    this.#programme.choose(changes);
    this.scene.set(this.#menu());
  };

  /** Goes on with the saved run, or else starts one. */
  readonly play = (): void => {
    const { save } = this.#programme.offer(this.#device);
    if (save) this.#open(save.recording, save.practice);
    else this.start();
  };

  readonly start = (): void => {
    const { origin, practice } = this.#programme.begin(this.#programme.offer(this.#device));
    this.#open(origin, practice);
  };

  readonly pause = (): void => {
    if (!this.#inPhase("waiting", "countdown", "playing")) return;
    this.#show({ phase: "paused" });
    this.#take?.hold();
  };

  readonly resume = (): void => {
    if (this.#take && this.#inPhase("paused")) this.#engage(this.#take);
  };

  readonly openMenu = (): void => {
    this.#endTake();
    this.scene.set(this.#menu());
  };

  #menu(): Scene<Setup, Hud> {
    return { ...this.#programme.offer(this.#device), phase: "menu", device: this.#device, count: 0 };
  }

  #open(origin: Origin, practice: boolean): void {
    this.#guard(() => {
      if (!this.#venue) return;
      this.#endTake();
      this.#practice = practice;
      this.#savedAt = Infinity;
      const take = (this.#take = new Take(this.#game, origin, this.#venue, () => this.#save(take)));
      const { setup, state } = take.session;
      const { tools, footer } = take.view;
      const { challenge } = this.scene.get();
      this.scene.set({
        phase: "waiting",
        setup,
        challenge,
        device: this.#device,
        hud: this.#game.hud(state),
        tools,
        footer,
        count: 0,
      });
      this.#engage(take);
      if ("inputs" in origin) this.#save(take);
      else this.#savedAt = Date.now();
    });
  }

  #save({ session }: Take<Setup, State, Command, Event>): void {
    if (!this.#game.saveSlot) return;
    const newer = this.#programme.savedSince(session.setup, this.#savedAt);
    if (newer) {
      this.#open(newer.recording, newer.practice);
      this.#venue?.tell("This game has gone on in another tab. Here it is.");
      return;
    }
    this.#savedAt = Date.now();
    const { score, over } = session.status;
    const save = over
      ? null
      : { recording: session.recording(), score, practice: this.#practice, savedAt: this.#savedAt };
    if (this.#programme.keep(session.setup, save) || this.scene.get().notice) return;
    this.#venue?.tell("This game can't be saved: the browser's storage is full or blocked.");
  }

  #press(mayStart: boolean): void {
    if (this.#inPhase("paused")) this.resume();
    else if (mayStart && (this.#inPhase("menu") || this.scene.get().summary)) this.play();
    else this.pause();
  }

  #engage(take: Take<Setup, State, Command, Event>): void {
    const attempt = ++this.#attempt;
    const proceed = (engaged: boolean): void => {
      if (take !== this.#take || attempt !== this.#attempt) return;
      if (engaged && this.#inPhase("waiting")) {
        take.run();
        this.#showPlay(take);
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
    const take = this.#take;
    if (!take) return;
    if (this.#inPhase("over")) {
      this.#overMs += elapsedMs;
      const endingMs = this.#game.endingMs ?? ENDING_MS;
      if (this.#overMs < endingMs + AFTERGLOW_MS) take.frame(timeStamp, elapsedMs);
      if (this.#overMs >= endingMs && !this.scene.get().summary) this.#showResults(take);
      return;
    }
    const running = this.#inPhase("countdown", "playing");
    if (!running && this.#game.summary) return;
    take.frame(timeStamp, elapsedMs);
    const hud = this.#game.hud(take.session.state);
    if (!sameValues(this.scene.get().hud, hud)) this.#show({ hud });
    if (take.session.status.over) this.#finish(take);
    else if (this.#inPhase("countdown", "playing")) this.#showPlay(take);
  }

  #showPlay(take: Take<Setup, State, Command, Event>): void {
    const count = Math.ceil(take.countdownMs / 1000);
    if (count !== this.scene.get().count) this.#venue?.play(count > 0 ? COUNT : GO);
    this.#show({ phase: count > 0 ? "countdown" : "playing", count });
  }

  #finish(take: Take<Setup, State, Command, Event>): void {
    this.#overMs = 0;
    this.#show({ phase: "over", count: 0 });
    take.hold();
    this.#save(take);
    const { status, state } = take.session;
    keepRun(take.session.recording(), status, this.#game.stats?.(state), this.#practice).then(
      (outcome) => take === this.#take && this.#show({ outcome }),
      (error: unknown) => this.#crash(error),
    );
  }

  #showResults({ session }: Take<Setup, State, Command, Event>): void {
    if (this.scene.get().outcome?.standing?.newBest) this.#venue?.play(NEW_BEST);
    const takeBack = (): void => {
      const recording = session.recording();
      this.#open({ ...recording, inputs: recording.inputs.slice(0, -1) }, true);
    };
    this.#show({ notice: undefined, summary: this.#game.summary?.(session.state, session.setup, takeBack) });
  }

  #endTake(): void {
    const take = this.#take;
    this.#take = undefined;
    take?.end();
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#crash(error);
    }
  }

  #crash(error: unknown): void {
    this.#endTake();
    this.#show({ crash: { error } });
  }

  #inPhase(...phases: Phase[]): boolean {
    return phases.includes(this.scene.get().phase);
  }

  #show(changes: Partial<Scene<Setup, Hud>>): void {
    const scene = this.scene.get();
    if (!sameValues(scene, changes)) this.scene.set({ ...scene, ...changes });
  }
}
