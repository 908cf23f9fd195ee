import { distance } from "@carom/engine";
import { Actions, type Point, type Pointer, watchPointers } from "@carom/input";
import { boundKeys, type Stage } from "@carom/shell";
import { type Command, type DrillState, rules, type Setup } from "../rules/index.ts";
import { keyBindings } from "./bindings.ts";
import type { DeviceView } from "./device-view.ts";

/** A new aim is sent only after this much time and this much movement, to keep recordings small. */
const MIN_AIM_STEP = { ms: 15, units: 4 };

/** Turns pointer input into `shoot`, `aim` and `lift` commands, and handles the restart key. */
export class AimController {
  /** The play time of the last frame that was drawn. */
  seenMs = 0;
  readonly #stage: Stage<Setup, DrillState, Command>;
  readonly #deviceView: DeviceView;
  #activePointer: Pointer | undefined;
  /** Known from any pointer event, so it is also true if the button went down before this run. */
  #isButtonDown = false;
  #lastAimMs = -Infinity;

  constructor(stage: Stage<Setup, DrillState, Command>, deviceView: DeviceView) {
    const { signal } = stage;
    this.#stage = stage;
    this.#deviceView = deviceView;
    const release = (id: number): void => {
      if (id === this.#activePointer?.id) this.#activePointer = undefined;
    };
    watchPointers(deviceView.pointerTarget, {
      signal,
      down: (pointer) => {
        const aim = deviceView.aimOf((this.#activePointer = pointer));
        if (aim) stage.send({ type: "shoot", ...this.#toCommandFields(aim) }, pointer);
      },
      move: (pointer) => pointer.id === this.#activePointer?.id && (this.#activePointer = pointer),
      up: ({ id }) => release(id),
      cancel: release,
    });
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
      addEventListener(type, ({ buttons }) => (this.#isButtonDown = buttons % 2 === 1), { signal });
    void new Actions(boundKeys(rules.id, keyBindings()), { signal, onPress: () => stage.restart() });
  }

  /** Called once a frame. With touch, the aim is sent only in the tracking drill. */
  readonly sendAim = (): void => {
    const stage = this.#stage;
    const { aim: lastAim, device, plan } = stage.state;
    if (device === "touch" && plan.scoring !== "time on target") return;
    const aim = this.#deviceView.aimOf(device === "touch" ? this.#activePointer : undefined);
    if (aim) this.#matchTrigger(aim);
    if (!aim && lastAim && device === "touch") stage.send({ type: "lift" });
    const isStill = aim && lastAim && distance(aim, lastAim) < MIN_AIM_STEP.units;
    if (!aim || isStill || stage.now - this.#lastAimMs < MIN_AIM_STEP.ms) return;
    this.#lastAimMs = stage.now;
    stage.send({ type: "aim", ...this.#toCommandFields(aim) });
  };

  /** Held fire follows the button, also if that went down or up while no commands were taken. */
  #matchTrigger(aim: Point): void {
    const { trigger } = this.#stage.state;
    if (!trigger || trigger.isHeld === (this.#isButtonDown || this.#activePointer !== undefined)) return;
    this.#stage.send(trigger.isHeld ? { type: "lift" } : { type: "shoot", ...this.#toCommandFields(aim) });
  }

  #toCommandFields({ x, y }: Point): Point & { seen: number } {
    return { x: Math.round(x), y: Math.round(y), seen: this.seenMs };
  }
}
