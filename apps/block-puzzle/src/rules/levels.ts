// The levels: set boards with a goal. Replays depend on them, so a level that has been released never changes.
import { createRandom, type Random, randomIntBelow } from "@carom/engine";
import { emptyGrid, filledCellsOf, type Grid } from "./grid.ts";
import data from "./levels.json" with { type: "json" };
import { bitsOf, type Shape, STANDARD_SHAPES, shapeOf } from "./shapes.ts";

export interface Level {
  /** Nine rows, with "/" between them. "#" is a block, "g" a gem, "i" ice, and "G" a gem in ice. */
  board: string;
  /** How many lines and boxes must be cleared. Every gem must be collected too, and all ice broken. */
  clears: number;
  /** The most pieces that may be placed. */
  limit?: number;
  /** The most pieces for three stars, and for two. */
  stars: number[];
  /** Every try gets the same pieces: first `tray`, if it is given, and then those that `seed` deals. */
  tray?: string[];
  seed: number;
  /** The number of cells of the largest piece that is dealt. */
  maxCells: number;
}

export const LEVELS: readonly Level[] = data;

/** What is left of a level's goal. Ice cracks when it is cleared, and goes at the second clear. */
export interface Goal {
  clears: number;
  gems: Grid;
  /** All ice, and the part of it that is cracked. */
  ice: Grid;
  cracked: Grid;
}

export function startLevel({ board, clears, tray = [], seed }: Level): {
  board: Grid;
  tray: Shape[];
  goal: Goal;
  random: Random;
} {
  const gridOf = (marks: RegExp): Grid =>
    board.split("/").map((row) => bitsOf(row.replaceAll("#", "b").replace(marks, "#")));
  return {
    board: gridOf(/[^.]/g),
    tray: tray.map(shapeOf),
    goal: { clears, gems: gridOf(/[gG]/g), ice: gridOf(/[iG]/g), cracked: emptyGrid(9) },
    random: createRandom(seed),
  };
}

export function dealLevelTray({ maxCells }: Level, random: Random): Shape[] {
  const shapes = STANDARD_SHAPES.filter(({ cells }) => cells.length <= maxCells);
  return [0, 1, 2].map(() => shapes[randomIntBelow(random, shapes.length)]);
}

/** The board and the goal after a move. `board` is what the move would leave without ice, and `cleared` what it clears. */
export function advanceGoal(
  goal: Goal,
  board: Grid,
  cleared: Grid,
  clears: number,
): { board: Grid; goal: Goal } {
  const kept = cleared.map((bits, row) => bits & goal.ice[row] & ~goal.cracked[row]);
  const without = (grid: Grid): Grid => grid.map((bits, row) => bits & ~(cleared[row] & ~kept[row]));
  return {
    board: board.map((bits, row) => bits | kept[row]),
    goal: {
      clears: Math.max(0, goal.clears - clears),
      gems: without(goal.gems),
      ice: without(goal.ice),
      cracked: without(goal.cracked).map((bits, row) => bits | kept[row]),
    },
  };
}

export const isGoalMet = ({ clears, gems, ice }: Goal): boolean =>
  clears === 0 && gems.every((bits, row) => (bits | ice[row]) === 0);

/** How many clears, gems and cells of ice are left. */
export const remainsOf = ({ clears, gems, ice }: Goal): { clears: number; gems: number; ice: number } => ({
  clears,
  gems: filledCellsOf(gems).length,
  ice: filledCellsOf(ice).length,
});

/** The stars for solving a level with so many pieces. */
export const starsFor = ({ stars }: Level, pieces: number): number =>
  1 + stars.filter((most) => pieces <= most).length;
