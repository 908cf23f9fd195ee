import { clamp } from "@carom/engine";
import type { Point } from "@carom/physics";
import { FITTS_SEQUENCES, RING_TARGETS } from "./drills.ts";
import { mean, throughput } from "./fitts-throughput.ts";
import { blocksOf } from "./sensitivity-trials.ts";
import type { DrillState, Shot } from "./state.ts";

/** What a false start or a missed target counts as. */
export const WORST_REACTION_MS = 1000;
/** A cap far above human throughput. Only shots with no scatter at all reach it. */
const MAX_BITS_PER_SECOND = 99;

/** The throughput of one sequence of shots, in bits a second. */
export function sequenceThroughputOf(sequence: readonly Shot[]): number {
  // Shots that all miss in the same way have hardly any scatter, and would score best of all.
  const hasEnoughHits = sequence.filter(({ points }) => points > 0).length > sequence.length / 3;
  return hasEnoughHits ? clamp(throughput(sequence).bitsPerSecond || 0, 0, MAX_BITS_PER_SECOND) : 0;
}

/** The throughput of each finished sequence of a Fitts test. */
export function throughputsOf(shots: readonly Shot[]): number[] {
  return Array.from({ length: Math.floor(shots.length / RING_TARGETS) }, (_, k) =>
    sequenceThroughputOf(shots.slice(k * RING_TARGETS, (k + 1) * RING_TARGETS)),
  );
}

/** Points, tenths of a second on target, the median reaction in milliseconds, or hundredths of a bit a second. */
export function scoreOf({ plan, score, onTargetMs, reactions, shots }: DrillState): number {
  if (plan.scoring === "rings" || plan.scoring === "damage") return score;
  if (plan.scoring === "sensitivity trials")
    return Math.round(100 * mean(blocksOf(shots).map(sequenceThroughputOf)) || 0);
  if (plan.scoring === "time on target") return Math.floor(onTargetMs / 100);
  if (plan.scoring === "reaction") {
    return reactions.map((ms) => ms ?? WORST_REACTION_MS).sort((a, b) => a - b)[reactions.length >> 1] ?? 0;
  }
  return Math.round(
    (100 * throughputsOf(shots).reduce((sum, bits) => sum + bits, 0)) / FITTS_SEQUENCES.length,
  );
}

/** The score of a target's innermost ring. A hit in a drill without rings looks and sounds like one there. */
export const CENTRE_POINTS = 3;

/** A shot's score on a target, by the ring that it is in. 0 is a miss. */
export function pointsFor(centre: Point, radius: number, shot: Point): number {
  const distanceSquared =
    (centre.x - shot.x) * (centre.x - shot.x) + (centre.y - shot.y) * (centre.y - shot.y);
  return [1, 2, 3].filter((thirds) => 9 * distanceSquared <= thirds * thirds * radius * radius).length;
}
