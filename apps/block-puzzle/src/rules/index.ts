import { createRandom, type Emit, integerSchema, type Random, type Rules } from "@carom/engine";
import { comboScores } from "@carom/scoring";
import * as v from "valibot";
import { type Board, emptyBoard, fits, fitsAnywhere, footprintOf, outcomeOf } from "./board.ts";
import { dealPlaceableTray, dealRandomTray } from "./deal.ts";
import { modeConfigOf, type Setup, setupSchema, variantOf } from "./modes.ts";
import { countPieces, type Move, type Tray } from "./packing.ts";
import { parsePosition } from "./position.ts";
import type { Cell } from "./shapes.ts";

export type { Setup } from "./modes.ts";
export { type Position, positionOf } from "./position.ts";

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
  board: Board;
  tray: Tray;
  /** The board and the tray as they were when the tray was dealt. */
  dealt: { board: Board; tray: Tray };
  random: Random;
  score: number;
  /** No piece in the tray fits. */
  over: boolean;
  /** How many pieces have been placed. */
  placed: number;
  /** How many regions (boxes, rows and columns) have been cleared. */
  cleared: number;
  /** The most regions that one move has cleared. */
  bestCombo: number;
  /** How many moves in a row have cleared. */
  streak: number;
}

export interface Puzzle extends Turn {
  /** Whether it deals only trays whose pieces can all be placed. */
  fair: boolean;
  /** The id of the board that the run is ranked on. A hint or an undo clears it. */
  rankedOn: string | undefined;
  /** The undo stack, oldest first. */
  past: Turn[];
  /** The score after each move. */
  course: number[];
}

export type PuzzleEvent =
  | { type: "placed"; cells: Cell[]; clears: Cell[][]; points: number; streak: number }
  | { type: "dealt" }
  | { type: "undone" };

/** Refills an empty tray, and then checks whether the game is over. Returns true if it dealt. */
function startTurn(puzzle: Puzzle): boolean {
  const { board } = puzzle;
  const isTrayEmpty = countPieces(puzzle.tray) === 0;
  if (isTrayEmpty) {
    puzzle.random = { ...puzzle.random };
    puzzle.tray = (puzzle.fair ? dealPlaceableTray : dealRandomTray)(board, puzzle.random);
    puzzle.dealt = { board, tray: puzzle.tray };
  }
  puzzle.over = !puzzle.tray.some((shape) => shape && fitsAnywhere(board, shape));
  return isTrayEmpty;
}

function place(puzzle: Puzzle, move: Move, emit: Emit<PuzzleEvent>): boolean {
  const shape = puzzle.tray[move.slot];
  if (!shape || !fits(puzzle.board, shape, move)) return false;
  const { fair: _, rankedOn: __, past, course, ...turn } = puzzle;
  if (past.push(turn) > MAX_UNDOS) past.shift();

  const { board, clears } = outcomeOf(puzzle.board, shape, move);
  const { pointsPerCell, streakBonus } = variantOf(board.length);
  const streak = clears.length > 0 ? puzzle.streak + 1 : 0;
  const bonus = pointsPerCell * shape.cells.length + (streak > 1 ? streakBonus : 0);
  const points = comboScores(clears.map((cells) => cells.length)).reduce((sum, each) => sum + each, bonus);
  puzzle.board = board;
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
    const { size, fair, board: rankedOn } = modeConfigOf(setup);
    const dealt = setup.position ? parsePosition(setup.position) : { board: emptyBoard(size), tray: [] };
    const counters = { score: 0, placed: 0, cleared: 0, bestCombo: 0, streak: 0 };
    const puzzle = {
      ...dealt,
      dealt,
      random: createRandom(seed),
      over: false,
      ...counters,
      fair,
      rankedOn,
      past: [],
      course: [],
    };
    startTurn(puzzle);
    return puzzle;
  },

  apply(puzzle, { seat, command }, emit) {
    if (seat !== 0 || puzzle.over) return false;
    if (command.type === "place") return place(puzzle, command, emit);
    if (command.type === "undo") {
      if (puzzle.past.length === 0) return false;
      Object.assign(puzzle, puzzle.past.pop());
      puzzle.course.pop();
      emit({ type: "undone" });
    }
    puzzle.rankedOn = undefined;
    return true;
  },

  clone: (puzzle) => ({ ...puzzle, past: [...puzzle.past], course: [...puzzle.course] }),

  status: ({ score, over, rankedOn }) => ({ score, over, board: rankedOn }),
};
