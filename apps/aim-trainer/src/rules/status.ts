// A run's `Status`: its score, whether it is over, and whether it is ranked.
import type { Status } from "@carom/engine";
import { WORST_REACTION_MS } from "./scoring.ts";
import { type DrillState, isOver } from "./state.ts";

/** Whether a finished run has no score: trials were left undone, or the median reaction is a miss or a false start. */
function isIncomplete({ plan, trials, score }: DrillState): boolean {
  return trials < (plan.trials ?? 0) || (plan.scoring === "reaction" && score >= WORST_REACTION_MS);
}

export function statusOf(drill: DrillState): Status {
  const { plan, score, board, fired, path } = drill;
  const over = isOver(drill);
  const incomplete = over && isIncomplete(drill);
  const unplayed = over && (plan.scoring === "time on target" ? path.length === 1 : fired === 0);
  return {
    score,
    over,
    board: incomplete || unplayed ? undefined : board,
    ...(plan.scoring === "reaction" && { lowerIsBetter: true }),
    ...(incomplete && { incomplete }),
  };
}
