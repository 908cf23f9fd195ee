import { WORST_REACTION_MS } from "../rules/score.ts";
import type { Drill } from "../rules/state.ts";

export interface Reactions {
  /** Of the clicks that came while the target was there. */
  timesMs: number[];
  missed: number;
  falseStarts: number;
}

/** What became of a reaction drill's trials. */
export function reactionsOf({ reactions }: Drill): Reactions {
  const waited = reactions.filter((ms) => ms !== null);
  const timesMs = waited.filter((ms) => ms < WORST_REACTION_MS);
  return { timesMs, missed: waited.length - timesMs.length, falseStarts: reactions.length - waited.length };
}
