import { parse } from "@carom/engine";
import { errorMessageOf } from "@carom/storage";
import { isDialogOpen } from "@carom/ui";
import * as v from "valibot";
import { m } from "#messages";
import type { Toy } from "../game.ts";
import type { Route } from "../routes.ts";
import { eachFrame } from "./frame-loop.ts";
import { LocalDriver, type RunSource } from "./local-driver.ts";
import { guessDevice, watchPage } from "./page-events.ts";
import { ScreenStore } from "./screen-state.ts";
import { createSoundPlayer } from "./sounds.ts";
import { type StageServices, ViewRunner } from "./view-runner.ts";

const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Runs a toy, which has no menu, saves or results. It owns the frame loop and the page's events. */
export class ToyController<Setup, State, Command, Event, Hud extends object> {
  readonly screen: ScreenStore<Setup, State, Hud>;
  readonly #toy: Toy<Setup, State, Command, Event, Hud>;
  readonly #route: Route;
  #run:
    | { driver: LocalDriver<Setup, State, Command, Event>; runner: ViewRunner<Setup, State, Command, Event> }
    | undefined;

  /** It has no side effects, since React may construct one and throw it away. */
  constructor(toy: Toy<Setup, State, Command, Event, Hud>, route: Route) {
    const { rules, defaultSetup } = toy;
    const device = guessDevice();
    const mode = route.name === "mode" ? route.mode : undefined;
    const setups = [mode, mode?.toLowerCase()].map((each) => ({ ...defaultSetup, device, mode: each }));
    const setup = setups.find((each) => v.is(rules.setup, each)) ?? { ...defaultSetup, device };
    this.#toy = toy;
    this.#route = route;
    this.screen = new ScreenStore({
      phase: "waiting",
      setup: parse(rules.setup, setup, "setup"),
      device,
      countdownSeconds: 0,
    });
  }

  /** Starts working in `host`, until `signal` is aborted. */
  readonly attach = (host: HTMLElement, signal: AbortSignal): void => {
    const { screen, pause, resume } = this;
    const restart = (): void => this.#open({ setup: screen.get().setup, seed: randomSeed() }, services);
    const services = { host, play: createSoundPlayer(signal), tell: screen.notify, pause, resume, restart };
    const pollGamepads = watchPage(signal, {
      onPauseKey: () => isDialogOpen() || (screen.inPhase("paused") ? resume() : pause()),
      onDevice: (device) => screen.update({ device }),
      onHidden: pause,
      onError: this.#crash,
    });
    eachFrame(signal, (timeStamp, elapsedMs) => {
      try {
        pollGamepads();
        this.#frame(timeStamp, elapsedMs);
      } catch (error) {
        this.#crash(error);
      }
    });
    signal.addEventListener("abort", () => this.#close());
    if (this.#route.name !== "challenge") restart();
    else void this.#openChallenge(this.#route.data ?? "", services, signal);
  };

  readonly pause = (): void => {
    this.#run?.driver.pause();
    this.#run?.runner.view.disengage?.();
    this.screen.update({ phase: "paused" });
  };

  /** Lets the view acquire what it needs, such as the pointer lock, and then starts the clock. */
  readonly resume = (): void => {
    const run = this.#run;
    if (!run || this.screen.inPhase("playing")) return;
    const proceed = (isEngaged: boolean): void => {
      if (run !== this.#run) return;
      if (isEngaged && this.screen.inPhase("waiting")) {
        run.driver.resume();
        this.screen.update({ phase: "playing" });
      } else this.pause();
    };
    this.screen.update({ phase: "waiting" });
    const { view } = run.runner;
    if (view.engage) view.engage().then(proceed, this.#crash);
    else proceed(true);
  };

  async #openChallenge(data: string, services: StageServices, signal: AbortSignal): Promise<void> {
    try {
      const { unpackChallenge } = await import("../challenge-link.ts");
      const { setup, seed = randomSeed() } = unpackChallenge(data);
      if (!signal.aborted) this.#open({ setup, seed }, services);
    } catch (error) {
      if (signal.aborted) return;
      services.restart();
      this.screen.notify(m.link_failed({ reason: errorMessageOf(error) }));
    }
  }

  #open(source: RunSource, services: StageServices): void {
    const toy = this.#toy;
    this.#close();
    const driver = new LocalDriver(toy, source, { isToy: true });
    const runner = new ViewRunner(toy, driver, services);
    const { tools, footer } = runner.view;
    this.#run = { driver, runner };
    this.screen.hud.set(toy.hud(driver.state));
    this.screen.update({ phase: "paused", setup: driver.setup, tools, footer });
    if (!toy.opensPaused) this.resume();
  }

  #frame(timeStamp: number, elapsedMs: number): void {
    if (!this.#run) return;
    const { driver, runner } = this.#run;
    runner.frame(timeStamp, elapsedMs);
    this.screen.updateHud(this.#toy.hud(driver.state, driver.thinking));
  }

  #close(): void {
    this.#run?.driver.close();
    this.#run?.runner.dispose();
    this.#run = undefined;
  }

  readonly #crash = (error: unknown): void => {
    this.#close();
    this.screen.update({ crash: { error } });
  };
}
