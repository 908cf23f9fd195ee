// The key by which the server detects a copy of someone else's run.
import { createRandom, randomFloat } from "@carom/engine";
import type { DrillState } from "./state.ts";

/**
 * Identifies a tracking run by the smallest hash of its aim positions (MinHash). A copy with shifted times gets
 * the same value. So does a copy with an added aim, unless that aim happens to have the smallest hash of all.
 */
export function sampleAim(drill: DrillState): void {
  if (!drill.aim) return;
  const hash = randomFloat(createRandom((drill.aim.x << 16) ^ drill.aim.y));
  drill.aimSample = Math.min(drill.aimSample, hash);
}

/** The positions of the shots that ended trials, or of all shots if none did. Tracking and held fire use the aim sample. */
export function copyKeyOf({ plan, trigger, aimSample, trialEndPoints, shots }: DrillState): unknown {
  if (plan.scoring === "time on target" || trigger) return aimSample;
  return trialEndPoints.length > 0 ? trialEndPoints : shots.map(({ select }) => select);
}
