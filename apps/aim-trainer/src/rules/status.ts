// Whether a run is ranked, and the key by which the server detects a copied run.
import { createRandom, randomFloat, type Status } from "@carom/engine";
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

/**
 * Identifies a tracking run by the smallest hash of its aim positions (MinHash). A copy with shifted times gets
 * the same value. So does a copy with an added aim, unless that aim happens to have the smallest hash of all.
 */
export function sampleAim(drill: DrillState): void {
  if (!drill.aim) return;
  const hash = randomFloat(createRandom((drill.aim.x << 16) ^ drill.aim.y));
  drill.aimSample = Math.min(drill.aimSample, hash);
}

/** The positions of the shots that ended trials, or of all shots if none did. Tracking uses its aim sample. */
export function copyKeyOf({ plan, aimSample, trialEndPoints, shots }: DrillState): unknown {
  if (plan.scoring === "time on target") return aimSample;
  return trialEndPoints.length > 0 ? trialEndPoints : shots.map(({ select }) => select);
}
