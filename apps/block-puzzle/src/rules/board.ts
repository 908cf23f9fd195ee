import { comboLadder } from "@carom/scoring";
import type { Cell, Shape } from "./shapes.ts";

export const SIZE = 12;
export const BOX = 3;

/** Whether each cell is filled, by row and then column. */
export type Board = boolean[][];

/** A box, row or column that a move clears, and what it scores. */
export interface Clear {
  cells: readonly Cell[];
  points: number;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, k) => k);

export const ALL_CELLS: readonly Cell[] = upTo(SIZE).flatMap((row) =>
  upTo(SIZE).map((col) => ({ row, col })),
);

/** Boxes, then rows, then columns: the order in which clears climb the ladder. */
const REGIONS: readonly (readonly Cell[])[] = [
  ...ALL_CELLS.filter(({ row, col }) => row % BOX === 0 && col % BOX === 0).map((corner) =>
    upTo(BOX * BOX).map((k) => ({ row: corner.row + Math.floor(k / BOX), col: corner.col + (k % BOX) })),
  ),
  ...upTo(SIZE).map((row) => upTo(SIZE).map((col) => ({ row, col }))),
  ...upTo(SIZE).map((col) => upTo(SIZE).map((row) => ({ row, col }))),
];

export const emptyBoard = (): Board => upTo(SIZE).map(() => upTo(SIZE).map(() => false));

export const copyBoard = (board: Board): Board => board.map((line) => [...line]);

/** The cells that a shape covers with its top left corner at `corner`. */
export function footprint(shape: Shape, corner: Cell): Cell[] {
  return shape.cells.map(({ row, col }) => ({ row: corner.row + row, col: corner.col + col }));
}

export function fits(board: Board, shape: Shape, { row, col }: Cell): boolean {
  const onBoard = row >= 0 && col >= 0 && row + shape.rows <= SIZE && col + shape.cols <= SIZE;
  return onBoard && shape.cells.every((cell) => !board[row + cell.row][col + cell.col]);
}

export const fitsAnywhere = (board: Board, shape: Shape): boolean =>
  ALL_CELLS.some((corner) => fits(board, shape, corner));

/** What comes of a move that fits. The preview and the move itself both ask here. */
export function outcomeOf(before: Board, shape: Shape, corner: Cell): { board: Board; clears: Clear[] } {
  const board = copyBoard(before);
  for (const { row, col } of footprint(shape, corner)) board[row][col] = true;
  const full = REGIONS.filter((cells) => cells.every(({ row, col }) => board[row][col]));
  for (const { row, col } of full.flat()) board[row][col] = false;
  const ladder = comboLadder(full.map((cells) => cells.length));
  return { board, clears: full.map((cells, k) => ({ cells, points: ladder[k] })) };
}
