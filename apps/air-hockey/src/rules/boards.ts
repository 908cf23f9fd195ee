// The manifest lists the boards from this file, so it imports nothing of the rules.

/** The computer's levels, from the easiest. */
export const LEVELS = [1, 2, 3, 4] as const;
/** The numbers of goals that a match can be played to. */
export const GOAL_TARGETS = [7, 10] as const;

export type Level = (typeof LEVELS)[number];

/** The board of a match against the computer. */
export const boardIdOf = (level: Level, firstTo: number): string => `level-${level}-to-${firstTo}`;
