import { createRandom, integerBelow, type Random, type Rules } from "@carom/engine";
import * as v from "valibot";
import {
  type Board,
  type Clear,
  copyBoard,
  emptyBoard,
  fits,
  fitsAnywhere,
  footprint,
  outcomeOf,
} from "./board.ts";
import { positionSchema, readPosition, TRAY_SLOTS, type Tray } from "./position.ts";
import { type Cell, CLASSIC_SHAPES } from "./shapes.ts";

export { type Position, positionOf } from "./position.ts";

const whole = v.pipe(v.number(), v.safeInteger());
const setupSchema = v.object({ mode: v.literal("classic"), position: v.optional(positionSchema) });
/** `row` and `col` are those of the shape's top left corner. */
const commandSchema = v.object({ type: v.literal("place"), slot: whole, row: whole, col: whole });

export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;

export interface Puzzle {
  board: Board;
  tray: Tray;
  random: Random;
  /** A game from a given position is not. */
  ranked: boolean;
  score: number;
  /** No piece in the tray fits. */
  over: boolean;
  placed: number;
  cleared: number;
  /** The most regions that one move has cleared. */
  bestCombo: number;
}

export type PuzzleEvent =
  { type: "placed"; cells: Cell[]; clears: Clear[]; points: number } | { type: "dealt" };

/** Refills a tray that is used up, and then judges whether the game goes on. True if it dealt. */
function nextTurn(puzzle: Puzzle): boolean {
  const usedUp = puzzle.tray.every((shape) => shape === null);
  if (usedUp) {
    puzzle.tray = Array.from(
      { length: TRAY_SLOTS },
      () => CLASSIC_SHAPES[integerBelow(puzzle.random, CLASSIC_SHAPES.length)],
    );
  }
  puzzle.over = !puzzle.tray.some((shape) => shape && fitsAnywhere(puzzle.board, shape));
  return usedUp;
}

export const rules: Rules<Setup, Puzzle, Command, PuzzleEvent> = {
  id: "block-puzzle",
  version: 1,
  setup: setupSchema,
  command: commandSchema,

  start({ position }, seed) {
    const { board, tray } = position ? readPosition(position) : { board: emptyBoard(), tray: [] };
    const tallies = { score: 0, placed: 0, cleared: 0, bestCombo: 0 };
    const puzzle = { board, tray, random: createRandom(seed), ranked: !position, over: false, ...tallies };
    nextTurn(puzzle);
    return puzzle;
  },

  apply(puzzle, { seat, command }, emit) {
    const shape = puzzle.tray[command.slot];
    if (seat !== 0 || !shape || !fits(puzzle.board, shape, command)) return false;
    const { board, clears } = outcomeOf(puzzle.board, shape, command);
    const points = clears.reduce((sum, clear) => sum + clear.points, 0);
    puzzle.board = board;
    puzzle.tray[command.slot] = null;
    puzzle.score += points;
    puzzle.placed++;
    puzzle.cleared += clears.length;
    puzzle.bestCombo = Math.max(puzzle.bestCombo, clears.length);
    const dealt = nextTurn(puzzle);
    emit({ type: "placed", cells: footprint(shape, command), clears, points });
    if (dealt) emit({ type: "dealt" });
    return true;
  },

  clone: (puzzle) => ({
    ...puzzle,
    board: copyBoard(puzzle.board),
    tray: [...puzzle.tray],
    random: { ...puzzle.random },
  }),

  status: ({ score, over, ranked }) => ({ score, over, board: ranked ? "classic" : undefined }),
};
