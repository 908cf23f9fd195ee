import { createRandom, type Emit, integerSchema, type Random, type Rules } from "@carom/engine";
import * as v from "valibot";
import { dealPlaceableTray, dealRandomTray } from "./deal.ts";
import { emptyGrid, fits, fitsAnywhere, footprintOf, type Grid, gridOf, outcomeOf } from "./grid.ts";
import {
  advanceGoal,
  dealLevelTray,
  type Goal,
  isGoalMet,
  LEVELS,
  type Level,
  startLevel,
} from "./levels.ts";
import { modeConfigOf } from "./modes.ts";
import { parsePosition } from "./position-text.ts";
import { pointsForMove } from "./scoring.ts";
import { type Setup, setupSchema } from "./setup.ts";
import type { Cell } from "./shapes.ts";
import { countPieces, type Move, type Tray } from "./tray-fits.ts";

export { online } from "./online.ts";
export { type Position, positionOf } from "./position-text.ts";
export type { Setup } from "./setup.ts";

/** Undo goes back this many moves. */
const MAX_UNDOS = 200;

const commandSchema = v.variant("type", [
  // `row` and `col` are those of the shape's top left corner.
  v.object({ type: v.literal("place"), slot: integerSchema, row: integerSchema, col: integerSchema }),
  v.object({ type: v.literal("undo") }),
  // It only makes the run unranked. The view computes the hint.
  v.object({ type: v.literal("hint") }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

/** The state that an undo restores. A move replaces these values and never mutates them, so turns can share them. */
interface Turn {
  board: Grid;
  tray: Tray;
  /** The board and the tray as they were when the tray was dealt. */
  dealt: { board: Grid; tray: Tray };
  random: Random;
  score: number;
  /** No piece in the tray fits, or a level is solved or out of pieces. */
  over: boolean;
  /** How many pieces have been placed. */
  placed: number;
  /** How many regions (boxes, rows and columns) have been cleared. */
  cleared: number;
  /** The most regions that one move has cleared. */
  bestCombo: number;
  /** How many moves in a row have cleared. */
  streak: number;
  /** Only in a level. */
  goal?: Goal;
}

export interface Puzzle extends Turn {
  level?: Level;
  /** True if it deals only trays whose pieces can all be placed, and false if it deals at random. */
  fair: boolean;
  /** The id of the leaderboard that the run is ranked on. Outside the levels, a hint or an undo clears it. */
  rankedOn: string | undefined;
  /** The undo stack, oldest first. */
  past: Turn[];
  /** The score history: the total after each move, oldest first. */
  course: number[];
}

export type PuzzleEvent =
  | { type: "placed"; cells: Cell[]; clears: Cell[][]; points: number; streak: number }
  | { type: "dealt" }
  | { type: "undone" };

/** Refills an empty tray, and then checks whether the game is over. Returns true if it dealt. */
function startTurn(puzzle: Puzzle): boolean {
  const { board, level, goal, placed } = puzzle;
  if ((goal && isGoalMet(goal)) || placed === level?.limit) {
    puzzle.over = true;
    return false;
  }
  const isTrayEmpty = countPieces(puzzle.tray) === 0;
  if (isTrayEmpty) {
    puzzle.random = { ...puzzle.random };
    const deal = puzzle.fair ? dealPlaceableTray : dealRandomTray;
    puzzle.tray = level ? dealLevelTray(level, puzzle.random) : deal(board, puzzle.random);
    puzzle.dealt = { board, tray: puzzle.tray };
  }
  puzzle.over = !puzzle.tray.some((shape) => shape && fitsAnywhere(board, shape));
  return isTrayEmpty;
}

function place(puzzle: Puzzle, move: Move, emit: Emit<PuzzleEvent>): boolean {
  const shape = puzzle.tray[move.slot];
  if (!shape || !fits(puzzle.board, shape, move)) return false;
  const { fair: _, rankedOn: __, level: ___, past, course, ...turn } = puzzle;
  if (past.push(turn) > MAX_UNDOS) past.shift();

  const { board, clears } = outcomeOf(puzzle.board, shape, move);
  const streak = clears.length > 0 ? puzzle.streak + 1 : 0;
  const points = pointsForMove(board.length, shape, clears, streak);
  puzzle.board = board;
  if (turn.goal)
    Object.assign(puzzle, advanceGoal(turn.goal, board, gridOf(board.length, clears.flat()), clears.length));
  puzzle.tray = puzzle.tray.map((each, slot) => (slot === move.slot ? null : each));
  puzzle.streak = streak;
  puzzle.placed++;
  puzzle.cleared += clears.length;
  puzzle.bestCombo = Math.max(puzzle.bestCombo, clears.length);
  course.push((puzzle.score += points));
  const dealt = startTurn(puzzle);
  emit({ type: "placed", cells: footprintOf(shape, move), clears, points, streak });
  if (dealt) emit({ type: "dealt" });
  return true;
}

export const rules: Rules<Setup, Puzzle, Command, PuzzleEvent> = {
  id: "block-puzzle",
  version: 1,
  setup: setupSchema,
  command: commandSchema,

  start(setup, seed) {
    const { size, dealsPlaceableTrays, boardId } = modeConfigOf(setup);
    const level = setup.mode === "level" ? LEVELS[setup.level - 1] : undefined;
    const opening = level && { level, ...startLevel(level) };
    const { board, tray } =
      opening ?? (setup.position ? parsePosition(setup.position) : { board: emptyGrid(size), tray: [] });
    const dealt = { board, tray };
    const counters = { score: 0, placed: 0, cleared: 0, bestCombo: 0, streak: 0 };
    const puzzle = {
      ...dealt,
      dealt,
      random: createRandom(seed),
      over: false,
      ...counters,
      fair: dealsPlaceableTrays,
      rankedOn: boardId,
      past: [],
      course: [],
      ...opening,
    };
    startTurn(puzzle);
    return puzzle;
  },

  apply(puzzle, { seat, command }, emit) {
    if (seat !== 0 || puzzle.over) return false;
    if (command.type === "place") return place(puzzle, command, emit);
    // The solver knows nothing of a level's goal.
    if (command.type === "hint" && puzzle.level) return false;
    if (command.type === "undo") {
      if (puzzle.past.length === 0) return false;
      Object.assign(puzzle, puzzle.past.pop());
      puzzle.course.pop();
      emit({ type: "undone" });
    }
    // A level deals the same pieces on every try, so an undo shows nothing that a restart wouldn't.
    if (!puzzle.level) puzzle.rankedOn = undefined;
    return true;
  },

  clone: (puzzle) => ({ ...puzzle, past: [...puzzle.past], course: [...puzzle.course] }),

  status({ score, over, rankedOn, goal, placed }) {
    if (!goal) return { score, over, board: rankedOn };
    // A level's score is the number of pieces that solved it.
    const result = { score: placed, over, lowerIsBetter: true };
    return over && !isGoalMet(goal) ? { ...result, incomplete: true } : { ...result, board: rankedOn };
  },
};
