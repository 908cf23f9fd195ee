import { Lens } from "@carom/canvas-renderer";
import type { Disc, Handle } from "@carom/physics";
import { formatCount, Observable, reasonOf, type Stage, watchAddress } from "@carom/shell";
import type { Command, Sandbox, Setup } from "../rules/index.ts";
import type { Layout, SceneId } from "../rules/layout.ts";
import { rmsSpeedOf } from "../rules/measures.ts";
import { layoutOf } from "../rules/opening.ts";
import { ballCount, type Hand } from "../rules/sandbox.ts";
import type { Box } from "../rules/scene.ts";
import { MAX_PILE, type Settings } from "../rules/settings.ts";
import { LOOKS, type Look } from "../view/looks.ts";
import { Logbook } from "./logbook.ts";
import { PaceMeter } from "./pace.ts";
import { forgetLink, linkedScene } from "./scene-link.ts";

export type Tool = Hand["tool"] | "wall" | "erase" | "move";

/** What the person has picked. None of it bears on the rules. */
export interface Choices extends Look {
  tool: Tool;
  selected?: Handle;
}

/** What the panel shows, a few times a second. */
export interface Readout extends Pick<Logbook, "entries" | "spread"> {
  name: string;
  base: SceneId;
  settings: Settings;
  balls: number;
  selected?: Disc;
  canRewind: boolean;
  zoom: number;
  /** The share of the wanted speed that time runs at, when the machine can't keep up. */
  slowedTo?: number;
}

const READOUT_MS = 100;
const REWIND_TICKS = 60;
/** The margin round the box, as a share of its longer side. */
const MARGIN = 0.016;
/** The closest zoom shows about this many units. */
const CLOSEST = 80;
const TOO_MANY = `Gravity, friction and soft bounces work with up to ${formatCount(MAX_PILE)} balls.`;

function lensFor({ width, height }: Box): Lens {
  const longer = Math.max(width, height);
  const margin = MARGIN * longer;
  return new Lens(
    { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin },
    longer / CLOSEST,
  );
}

/** What the playfield and the panel share: the choices, the measurements and the scene's controls. */
export class Lab {
  readonly stage: Stage<Setup, Sandbox, Command>;
  readonly logbook = new Logbook();
  readonly choices: Observable<Choices>;
  readonly readout: Observable<Readout>;
  /** Whether walls have been drawn, or values typed for balls, since the scene was opened or saved. */
  readonly unsaved = new Observable(false);
  readonly #pace = new PaceMeter();
  #framed: { box: Box; lens: Lens };
  /** The command that opened the scene. Undefined until the first frame. */
  #opening: Command | undefined;
  #rewindTo: number | undefined;
  #readoutMs = 0;

  constructor(stage: Stage<Setup, Sandbox, Command>) {
    const { box, base } = stage.state;
    this.stage = stage;
    this.#framed = { box, lens: lensFor(box) };
    this.choices = new Observable<Choices>({ tool: "throw", ...LOOKS[base] });
    this.readout = new Observable(this.#read());
    stage.signal.addEventListener(
      "abort",
      watchAddress(() => this.#openLink()),
    );
  }

  /** A new box gets a new lens, which shows all of it. */
  get lens(): Lens {
    const { box } = this.stage.state;
    if (box !== this.#framed.box) this.#framed = { box, lens: lensFor(box) };
    return this.#framed.lens;
  }

  choose(changes: Partial<Choices>): void {
    this.choices.set({ ...this.choices.get(), ...changes });
    this.#publish();
  }

  open(scene: SceneId): void {
    forgetLink();
    this.#begin(this.#commandFor(scene));
  }

  load(layout: Layout): void {
    forgetLink();
    this.#begin({ type: "load", layout });
  }

  restart(): void {
    const { base } = this.stage.state;
    const opening = this.#opening;
    // A rewind may have gone back to another scene.
    const isLoaded = opening?.type === "load" && opening.layout.base === base;
    this.#begin(isLoaded ? opening : this.#commandFor(base), this.choices.get());
  }

  layout(name: string): Layout {
    return { ...layoutOf(this.stage.state), name };
  }

  adjust(settings: Partial<Settings>): void {
    if (!this.#send({ type: "adjust", settings })) this.stage.tell(TOO_MANY);
  }

  setCount(count: number): void {
    if (count === ballCount(this.stage.state) || this.#send({ type: "count", count })) return;
    this.#send({ type: "count", count: MAX_PILE });
    this.stage.tell(TOO_MANY);
  }

  edit(changes: Partial<Pick<Disc, "mass" | "vx" | "vy">>): void {
    const ball = this.choices.get().selected;
    if (ball !== undefined && this.#send({ type: "edit", ball, changes })) this.unsaved.set(true);
  }

  step(): void {
    this.stage.pause();
    this.#send({ type: "step" });
  }

  /** Runs a second backward over the next frames, and stays paused there. */
  rewind(): void {
    this.stage.pause();
    this.#rewindTo = (this.#rewindTo ?? this.stage.state.ticks) - REWIND_TICKS;
  }

  /** Does the lab's work for a frame. */
  update(elapsedMs: number): void {
    const { state, running } = this.stage;
    if (!this.#opening) this.#openFirst();
    if (this.#rewindTo !== undefined) {
      const going = !running && state.ticks > this.#rewindTo && this.#send({ type: "rewind" });
      if (!going) this.#rewindTo = undefined;
    }
    this.logbook.note(state, false);
    if (running && !document.hidden) this.#pace.note(state, performance.now());
    else this.#pace.reset();
    this.#readoutMs += elapsedMs;
    if (this.#readoutMs < READOUT_MS) return;
    this.#fitHeat();
    this.#publish();
  }

  /** The colours' scale doubles when the balls outrun it, and comes back down as far as the scene's own. */
  #fitHeat(): void {
    const { state } = this.stage;
    const choices = this.choices.get();
    const share = choices.bySpeed ? rmsSpeedOf(state) / choices.hot : 0.5;
    const hot =
      share > 0.9 ? 2 * choices.hot : Math.max(LOOKS[state.base].hot, choices.hot / (share < 0.25 ? 2 : 1));
    if (hot !== choices.hot) this.choices.set({ ...choices, hot });
  }

  #openFirst(): void {
    const opening = (this.#opening = this.#commandFor(this.stage.state.base));
    if (opening.tall) this.#begin(opening);
    this.#openLink();
  }

  #openLink(): void {
    try {
      const layout = linkedScene();
      if (layout) this.#begin({ type: "load", layout });
    } catch (error) {
      this.stage.tell(`That scene can't be opened. ${reasonOf(error)}.`);
    }
  }

  #commandFor(scene: SceneId): Command & { type: "open" } {
    return { type: "open", scene, tall: innerHeight > innerWidth };
  }

  #begin(opening: Command, look?: Look): void {
    this.#opening = opening;
    this.logbook.clear();
    this.unsaved.set(false);
    this.#send(opening);
    this.stage.resume();
    this.choose({ ...(look ?? LOOKS[this.stage.state.base]), selected: undefined });
  }

  #send(command: Command): boolean {
    const taken = this.stage.send(command);
    this.#pace.reset();
    this.logbook.note(this.stage.state, true);
    this.#publish();
    return taken;
  }

  #publish(): void {
    this.#readoutMs = 0;
    this.readout.set(this.#read());
  }

  #read(): Readout {
    const { state, running } = this.stage;
    const { name, base, settings, world, past } = state;
    const { selected } = this.choices.get();
    return {
      name,
      base,
      settings,
      balls: ballCount(state),
      selected: selected !== undefined && world.has(selected) ? world.disc(selected) : undefined,
      canRewind: past.length > 0,
      zoom: this.lens.zoom,
      slowedTo: running ? this.#pace.share : undefined,
      entries: this.logbook.entries,
      spread: this.logbook.spread,
    };
  }
}
