// The package's `./analysis` entry exports `adviceOn`, so this file must import nothing that needs React or a DOM.
import { m } from "#messages";
import { type Advice, findAdvice } from "../../analysis/advice.ts";
import type { Direction, WasTurned } from "../../analysis/aim-statistics.ts";
import type { DrillState } from "../../rules/state.ts";

type Message = typeof m.advice_low_accuracy;

const OFF_CENTRE: Record<Direction, Message> = {
  left: m.advice_off_centre_left,
  right: m.advice_off_centre_right,
  up: m.advice_off_centre_up,
  down: m.advice_off_centre_down,
};

const SLOW_DIRECTION: Record<Direction, Message> = {
  left: m.advice_slow_left,
  right: m.advice_slow_right,
  up: m.advice_slow_up,
  down: m.advice_slow_down,
};

function messageOf(advice: Advice): Message {
  switch (advice.code) {
    case "overshoot":
      return advice.device === "mouse" ? m.advice_overshoot_mouse : m.advice_overshoot_touch;
    case "undershoot":
      return advice.device === "mouse" ? m.advice_undershoot_mouse : m.advice_undershoot_touch;
    case "offCentre":
      return OFF_CENTRE[advice.direction];
    case "slowDirection":
      return SLOW_DIRECTION[advice.direction];
    case "lowAccuracy":
      return m.advice_low_accuracy;
    case "falseStarts":
      return m.advice_false_starts;
    default:
      advice.code satisfies "lateReactions";
      return m.advice_late_reactions;
  }
}

export const describeAdvice = (advice: Advice): string => messageOf(advice)();

/** One English sentence on what to work on, if the run gives clear evidence of a habit. */
export function adviceOn(drill: DrillState, wasTurned?: WasTurned): string | undefined {
  const advice = findAdvice(drill, wasTurned);
  return advice && messageOf(advice)({}, { locale: "en" });
}
