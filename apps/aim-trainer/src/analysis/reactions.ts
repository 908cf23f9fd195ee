import { WORST_REACTION_MS } from "../rules/scoring.ts";
import type { DrillState } from "../rules/state.ts";

export interface Reactions {
  /** The times of the clicks made while the target was visible. */
  timesMs: number[];
  missed: number;
  falseStarts: number;
}

/** Sorts a reaction drill's trials into times, misses and false starts. */
export function reactionsOf({ reactions }: DrillState): Reactions {
  const withoutFalseStarts = reactions.filter((ms) => ms !== null);
  const timesMs = withoutFalseStarts.filter((ms) => ms < WORST_REACTION_MS);
  return {
    timesMs,
    missed: withoutFalseStarts.length - timesMs.length,
    falseStarts: reactions.length - withoutFalseStarts.length,
  };
}
