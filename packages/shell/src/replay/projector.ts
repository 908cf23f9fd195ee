import { Playback, type Recording } from "@carom/engine";
import type { Game, View } from "../game.ts";
import { Observable } from "../observable.ts";
import { eachFrame } from "../run/frames.ts";
import { playerOfSounds } from "../run/sounds.ts";

/** Checking a recording takes as long as playing it at full speed, which must not hang the page. */
const LONGEST_HOURS = 2;
/** React hears of the time this often. */
const TICK_MS = 100;

export interface Showing<Hud> {
  ms: number;
  playing: boolean;
  speed: number;
  hud: Hud;
  crash?: { error: unknown };
}

/** Shows a recording through its game's own view. Its constructor throws, saying why, if that can't be played. */
export class Projector<Setup, State, Command, Event, Hud extends object> {
  readonly showing: Observable<Showing<Hud>>;
  readonly playback: Playback<Setup, State, Command, Event>;
  readonly #game: Game<Setup, State, Command, Event, Hud>;
  #seekMs: number | undefined;

  constructor(game: Game<Setup, State, Command, Event, Hud>, recording: Recording) {
    if (game.rules.clock && recording.endedAt > LONGEST_HOURS * 3_600_000)
      throw new RangeError(`It lasts over ${LONGEST_HOURS} hours`);
    this.#game = game;
    this.playback = new Playback(game.rules, recording);
    this.showing = new Observable({ ms: 0, playing: true, speed: 1, hud: game.hud(this.playback.state) });
  }

  readonly attach = (host: HTMLElement, signal: AbortSignal): void => {
    const { playback } = this;
    const play = playerOfSounds(signal);
    let life = new AbortController();
    signal.addEventListener("abort", () => life.abort());
    // A view keeps effects and caches of its own, so a jump gets a new one.
    const newView = (): View<Event> => {
      life.abort();
      life = new AbortController();
      const idle = { send: () => false, tell() {}, pause() {}, resume() {}, restart() {} };
      return this.#game.view({
        ...idle,
        host,
        play,
        signal: life.signal,
        setup: playback.setup,
        state: playback.state,
        replaying: true,
        active: false,
        running: true,
        get now(): number {
          return playback.now;
        },
      });
    };
    let view = newView();

    const frame = (elapsedMs: number): void => {
      const { playing, speed, ms } = this.showing.get();
      const sought = this.#seekMs !== undefined;
      if (sought) {
        playback.seek(this.#seekMs ?? 0);
        this.#seekMs = undefined;
        view = newView();
      } else if (playing)
        playback.advanceTo(playback.now + speed * elapsedMs, (event) => view.react?.(event));
      view.draw({ elapsedMs: speed * elapsedMs, blend: playback.blend });
      const ended = playing && playback.now >= playback.lengthMs;
      if (!sought && !ended && playback.now - ms < TICK_MS) return;
      this.change({ ms: playback.now, hud: this.#game.hud(playback.state), playing: playing && !ended });
    };
    eachFrame(signal, (_, elapsedMs) => {
      try {
        frame(elapsedMs);
      } catch (error) {
        this.change({ crash: { error } });
      }
    });
  };

  change(changes: Partial<Showing<Hud>>): void {
    this.showing.set({ ...this.showing.get(), ...changes });
  }

  seek(ms: number): void {
    this.#seekMs = ms;
    this.change({ ms });
  }

  /** At the end, playing starts over. */
  toggle(): void {
    const { playing, ms } = this.showing.get();
    if (!playing && ms >= this.playback.lengthMs) this.seek(0);
    this.change({ playing: !playing });
  }
}
