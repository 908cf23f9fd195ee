import { createRandom, type Emit, type Random, type Rules, whole } from "@carom/engine";
import { comboLadder } from "@carom/scoring";
import * as v from "valibot";
import { type Board, emptyBoard, fits, fitsAnywhere, footprint, outcomeOf } from "./board.ts";
import { dealByChance, dealFairly } from "./deal.ts";
import { modeOf, type Setup, setupSchema, variantOf } from "./modes.ts";
import { type Move, piecesIn, type Tray } from "./packing.ts";
import { readPosition } from "./position.ts";
import type { Cell } from "./shapes.ts";

export type { Setup } from "./modes.ts";
export { type Position, positionOf } from "./position.ts";

/** Undo goes back this many moves. */
const MAX_UNDOS = 200;

const commandSchema = v.variant("type", [
  // `row` and `col` are those of the shape's top left corner.
  v.object({ type: v.literal("place"), slot: whole, row: whole, col: whole }),
  v.object({ type: v.literal("undo") }),
  // It changes nothing but the rank: the view works the hint out.
  v.object({ type: v.literal("hint") }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

/** All that an undo brings back. A move replaces these values, and never changes them. */
interface Turn {
  board: Board;
  tray: Tray;
  /** The two as they were when the tray was dealt. */
  dealt: { board: Board; tray: Tray };
  random: Random;
  score: number;
  /** No piece in the tray fits. */
  over: boolean;
  placed: number;
  cleared: number;
  /** The most regions that one move has cleared. */
  bestCombo: number;
  /** How many moves in a row have cleared. */
  streak: number;
}

export interface Puzzle extends Turn {
  fair: boolean;
  /** What it competes on. A hint or an undo ends that. */
  rankedOn: string | undefined;
  /** Oldest first. */
  past: Turn[];
  /** The score after each move. */
  course: number[];
}

export type PuzzleEvent =
  | { type: "placed"; cells: Cell[]; clears: Cell[][]; points: number; streak: number }
  | { type: "dealt" }
  | { type: "undone" };

/** Refills a tray that is used up, and then judges whether the game goes on. True if it dealt. */
function nextTurn(puzzle: Puzzle): boolean {
  const { board } = puzzle;
  const usedUp = piecesIn(puzzle.tray) === 0;
  if (usedUp) {
    puzzle.random = { ...puzzle.random };
    puzzle.tray = (puzzle.fair ? dealFairly : dealByChance)(board, puzzle.random);
    puzzle.dealt = { board, tray: puzzle.tray };
  }
  puzzle.over = !puzzle.tray.some((shape) => shape && fitsAnywhere(board, shape));
  return usedUp;
}

function place(puzzle: Puzzle, move: Move, emit: Emit<PuzzleEvent>): boolean {
  const shape = puzzle.tray[move.slot];
  if (!shape || !fits(puzzle.board, shape, move)) return false;
  const { fair: _, rankedOn: __, past, course, ...turn } = puzzle;
  if (past.push(turn) > MAX_UNDOS) past.shift();

  const { board, clears } = outcomeOf(puzzle.board, shape, move);
  const { perCell, perStreak } = variantOf(board.length);
  const streak = clears.length > 0 ? puzzle.streak + 1 : 0;
  const bonus = perCell * shape.cells.length + (streak > 1 ? perStreak : 0);
  const points = comboLadder(clears.map((cells) => cells.length)).reduce((sum, each) => sum + each, bonus);
  puzzle.board = board;
  puzzle.tray = puzzle.tray.map((each, slot) => (slot === move.slot ? null : each));
  puzzle.streak = streak;
  puzzle.placed++;
  puzzle.cleared += clears.length;
  puzzle.bestCombo = Math.max(puzzle.bestCombo, clears.length);
  course.push((puzzle.score += points));
  const dealt = nextTurn(puzzle);
  emit({ type: "placed", cells: footprint(shape, move), clears, points, streak });
  if (dealt) emit({ type: "dealt" });
  return true;
}

export const rules: Rules<Setup, Puzzle, Command, PuzzleEvent> = {
  id: "block-puzzle",
  version: 1,
  setup: setupSchema,
  command: commandSchema,

  start(setup, seed) {
    const { size, fair, board: rankedOn } = modeOf(setup);
    const dealt = setup.position ? readPosition(setup.position) : { board: emptyBoard(size), tray: [] };
    const tallies = { score: 0, placed: 0, cleared: 0, bestCombo: 0, streak: 0 };
    const puzzle = {
      ...dealt,
      dealt,
      random: createRandom(seed),
      over: false,
      ...tallies,
      fair,
      rankedOn,
      past: [],
      course: [],
    };
    nextTurn(puzzle);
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
