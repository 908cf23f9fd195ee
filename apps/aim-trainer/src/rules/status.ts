// Whether a run is ranked, and what tells it from a copy.
import { createRandom, type Status, uniform } from "@carom/engine";
import { WORST_REACTION_MS } from "./score.ts";
import { type Drill, isOver } from "./state.ts";

/** Whether a run that is over has no score: trials were left undone, or the median reaction is no reaction. */
function isIncomplete({ plan, trials, score }: Drill): boolean {
  return trials < (plan.trials ?? 0) || (plan.scoring === "reaction" && score >= WORST_REACTION_MS);
}

export function statusOf(drill: Drill): Status {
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
 * Picks one of the places that the aim has held to stand for a tracking run: the one with the least hash (MinHash).
 * A copy with shifted times picks the same place. So does a copy with an added aim, unless that aim happens to have
 * the least hash of all.
 */
export function sampleAim(drill: Drill): void {
  if (!drill.aim) return;
  const hash = uniform(createRandom((drill.aim.x << 16) ^ drill.aim.y));
  drill.aimSample = Math.min(drill.aimSample, hash);
}

/** Where the shots that counted fell, or all shots if none did. Tracking has no shots, and samples the aim. */
export function copyKeyOf({ plan, aimSample, counted, shots }: Drill): unknown {
  if (plan.scoring === "time on target") return aimSample;
  return counted.length > 0 ? counted : shots.map(({ select }) => select);
}
