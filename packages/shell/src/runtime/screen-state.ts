import { Observable, type RunResult } from "@carom/storage";
import type { Device, Summary, View } from "../game.ts";
import type { NextRun } from "./run-selector.ts";

/** docs/architecture.md describes each phase. */
export type Phase = "menu" | "waiting" | "countdown" | "playing" | "paused" | "over";

/** A message over the playfield. A new `id` shows it again. */
export interface Notice {
  id: number;
  message: string;
}

/** All that React needs to show a game that is played on this device. */
export interface ScreenState<Setup, State>
  extends NextRun<Setup, State>,
    Pick<View<unknown>, "tools" | "footer"> {
  phase: Phase;
  device: Device;
  /** Whole seconds left of a countdown. */
  countdownSeconds: number;
  notice?: Notice;
  /** Whether the run is unranked whatever its rules say. */
  practice?: boolean;
  /** Whether the storage refuses to save the run. */
  unsaved?: boolean;
  /** Whether giving the run up would cost the player anything. */
  isWorthKeeping?: boolean;
  /** Whether leaving now would lose the run. */
  leavingLosesRun?: boolean;
  /** Set once the end has been shown on the playfield. */
  summary?: Summary;
  result?: RunResult;
  crash?: { error: unknown };
}

/** Whether every field of `changes` already has that value in `current`. */
export function hasSameValues(current: object | undefined, changes: object): boolean {
  return (
    current !== undefined &&
    Object.entries(changes).every(([key, value]) => Reflect.get(current, key) === value)
  );
}

/** Holds the `ScreenState`, and tells React only of real changes. */
export class ScreenStore<Setup, State, Hud extends object> extends Observable<ScreenState<Setup, State>> {
  /** Kept apart, since it changes many times a second, and only the top bar's middle shows it. */
  readonly hud: Observable<Hud | undefined> = new Observable<Hud | undefined>(undefined);

  updateHud(hud: Hud): void {
    if (!hasSameValues(this.hud.get(), hud)) this.hud.set(hud);
  }

  update(changes: Partial<ScreenState<Setup, State>>): void {
    if (!hasSameValues(this.get(), changes)) this.set({ ...this.get(), ...changes });
  }

  inPhase(...phases: Phase[]): boolean {
    return phases.includes(this.get().phase);
  }

  /** Shows a message over the playfield for a few seconds. */
  readonly notify = (message: string): void =>
    this.update({ notice: { id: (this.get().notice?.id ?? 0) + 1, message } });
}
