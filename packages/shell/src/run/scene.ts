import type { Device, Summary, View } from "../game.ts";
import type { Outcome } from "./outcome.ts";
import type { Offer } from "./programme.ts";

export type Phase = "menu" | "waiting" | "countdown" | "playing" | "paused" | "over";

/** All that React needs to show a game's frame. */
export interface Scene<Setup, State, Hud>
  extends Offer<Setup, State>,
    Pick<View<unknown>, "tools" | "footer"> {
  phase: Phase;
  device: Device;
  hud?: Hud;
  /** Whole seconds left of a countdown. */
  count: number;
  notice?: { id: number; message: string };
  practice?: boolean;
  /** Whether the storage refuses to save the run. */
  unsaved?: boolean;
  /** Whether leaving now would lose the run. */
  leavingLosesRun?: boolean;
  /** Set once the end has been seen on the playfield. */
  summary?: Summary;
  outcome?: Outcome;
  crash?: { error: unknown };
}
