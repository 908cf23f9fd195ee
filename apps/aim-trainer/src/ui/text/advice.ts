// The package's `./analysis` entry exports `adviceOn`, so this file must import nothing that needs React or a DOM.
import { type Advice, findAdvice } from "../../analysis/advice.ts";
import type { Direction, WasTurned } from "../../analysis/habits.ts";
import type { Drill } from "../../rules/state.ts";

const OFF_CENTRE: Record<Direction, string> = {
  left: "Your shots fall left of the centre, so allow a little for that.",
  right: "Your shots fall right of the centre, so allow a little for that.",
  up: "Your shots fall above the centre, so allow a little for that.",
  down: "Your shots fall below the centre, so allow a little for that.",
};

const SLOW_DIRECTION: Record<Direction, string> = {
  left: "You are slower going left, so practise that way.",
  right: "You are slower going right, so practise that way.",
  up: "You are slower going up, so practise that way.",
  down: "You are slower going down, so practise that way.",
};

export function describeAdvice(advice: Advice): string {
  switch (advice.code) {
    case "overshoot":
      return advice.device === "mouse"
        ? "You tend to go past the target, so brake earlier or try a lower sensitivity."
        : "You tend to go past the target, so brake earlier.";
    case "undershoot":
      return advice.device === "mouse"
        ? "You tend to stop short of the target, so commit to the move or try a higher sensitivity."
        : "You tend to stop short of the target, so commit to the move.";
    case "offCentre":
      return OFF_CENTRE[advice.direction];
    case "slowDirection":
      return SLOW_DIRECTION[advice.direction];
    case "lowAccuracy":
      return "Many of your shots miss, so slow down until nine in ten hit.";
    case "falseStarts":
      return "You often start too early, so wait until you see the target.";
    default:
      advice.code satisfies "lateReactions";
      return "The target often got away, so fire as soon as you see it.";
  }
}

/** One English sentence on what to work on, if the run gives clear evidence of a habit. */
export function adviceOn(drill: Drill, wasTurned?: WasTurned): string | undefined {
  const advice = findAdvice(drill, wasTurned);
  return advice && describeAdvice(advice);
}
