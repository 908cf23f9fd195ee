import { distance } from "@carom/engine";
import { Actions, type Point, type Pointer, watchPointers } from "@carom/input";
import { boundKeys, type Stage } from "@carom/shell";
import { type Command, type Drill, rules, type Setup } from "../rules/index.ts";
import { KEYS } from "./bindings.ts";
import type { Sight } from "./sight.ts";

/** The aim's path is thinned to points this far apart, in time and on the wall. */
const THIN = { ms: 15, units: 4 };

/** Turns presses into shots, and the aim into a thinned path. */
export class Trigger {
  /** The play time of the last frame that was drawn. */
  seen = 0;
  readonly #stage: Stage<Setup, Drill, Command>;
  readonly #sight: Sight;
  #finger: Pointer | undefined;
  #aimedMs = -Infinity;

  constructor(stage: Stage<Setup, Drill, Command>, canvas: HTMLElement, sight: Sight) {
    const { signal } = stage;
    this.#stage = stage;
    this.#sight = sight;
    const lift = (id: number): void => {
      if (id === this.#finger?.id) this.#finger = undefined;
    };
    watchPointers(canvas, {
      signal,
      down: (pointer) => {
        const aim = sight.aimOf((this.#finger = pointer));
        if (aim) stage.send({ type: "shoot", ...this.#pointing(aim) }, pointer);
      },
      move: (pointer) => pointer.id === this.#finger?.id && (this.#finger = pointer),
      up: ({ id }) => lift(id),
      cancel: lift,
    });
    void new Actions(boundKeys(rules.id, KEYS), { signal, onPress: () => stage.restart() });
  }

  /** Sends the aim, once a frame at most. A finger aims only where it has to stay on a target. */
  readonly follow = (): void => {
    const stage = this.#stage;
    const { aim: last, device, plan } = stage.state;
    if (device === "touch" && plan.scoring !== "time on target") return;
    const aim = this.#sight.aimOf(device === "touch" ? this.#finger : undefined);
    if (!aim && last && device === "touch") stage.send({ type: "lift" });
    const still = aim && last && distance(aim, last) < THIN.units;
    if (!aim || still || stage.now - this.#aimedMs < THIN.ms) return;
    this.#aimedMs = stage.now;
    stage.send({ type: "aim", ...this.#pointing(aim) });
  };

  #pointing({ x, y }: Point): Point & { seen: number } {
    return { x: Math.round(x), y: Math.round(y), seen: this.seen };
  }
}
