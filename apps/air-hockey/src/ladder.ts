// The ladder's stars. They are worked out from the stored runs, so a backup carries them.
import type { Run } from "@carom/scoring";
import { boardIdOf } from "./rules/boards.ts";
import { GOAL_TARGETS, type Level } from "./rules/setup.ts";

/** The leads that earn one, two and three stars, in a match to `firstTo`. */
export const starLeadsOf = (firstTo: number): number[] => [
  1,
  Math.ceil(0.4 * firstTo),
  Math.ceil(0.7 * firstTo),
];

export const starsForLead = (lead: number, firstTo: number): number =>
  starLeadsOf(firstTo).filter((needed) => lead >= needed).length;

/** The most stars that a match against an opponent has earned. Only the standard table counts. */
export function starsAgainst(level: Level, runs: readonly Run[]): number {
  return runs.reduce((most, { board, score }) => {
    const firstTo = GOAL_TARGETS.find((each) => boardIdOf(level, each) === board);
    return firstTo ? Math.max(most, starsForLead(score, firstTo)) : most;
  }, 0);
}
