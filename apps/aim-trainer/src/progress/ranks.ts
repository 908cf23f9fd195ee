// A rank is reached by matching the score of a simulated player. `ranks.slow.test.ts` runs them, and writes the thresholds.
import type { Skill } from "../rules/boards.ts";
import thresholds from "./rank-thresholds.json";

/** Each rank's simulated player, from the lowest. `error` is how far its movements miss, as a share of their length. */
export const RANK_PLAYERS = [
  { reactionMs: 400, error: 0.22 },
  { reactionMs: 330, error: 0.18 },
  { reactionMs: 270, error: 0.14 },
  { reactionMs: 225, error: 0.11 },
  { reactionMs: 190, error: 0.08 },
  { reactionMs: 160, error: 0.05 },
] as const;

export const RANK_THRESHOLDS: Record<Skill, readonly number[]> = thresholds;

export interface Rank {
  /** How many thresholds are reached, so 0 is no rank yet. */
  level: number;
  /** The score for the next rank. Absent at the top. */
  next?: number;
  /** The share of the way from this rank to the next. */
  share: number;
}

export function rankOf(skill: Skill, score: number): Rank {
  const scores = RANK_THRESHOLDS[skill];
  const level = scores.filter((threshold) => score >= threshold).length;
  const [floor, next] = [level > 0 ? scores[level - 1] : 0, scores.at(level)];
  return { level, next, share: next === undefined ? 1 : (score - floor) / (next - floor) };
}
