import type { Cell, Shape } from "./shapes.ts";

export const BOX = 3;

/** A square of cells as a number for each row, in which bit `col` is set if that cell is filled. */
export type Board = number[];

const upTo = (count: number): number[] => Array.from({ length: count }, (_, k) => k);

export const emptyBoard = (size: number): Board => upTo(size).map(() => 0);

export const isFilled = (board: Board, { row, col }: Cell): boolean => ((board[row] >> col) & 1) === 1;

export const cellsOf = (size: number): Cell[] =>
  upTo(size).flatMap((row) => upTo(size).map((col) => ({ row, col })));

/** The cells that a shape covers with its top left corner at `corner`. */
export function footprint(shape: Shape, corner: Cell): Cell[] {
  return shape.cells.map(({ row, col }) => ({ row: corner.row + row, col: corner.col + col }));
}

/** As bits, the columns at which a shape fits with its top in `row`, which must leave it room. */
export function openings(board: Board, { cells, cols }: Shape, row: number): number {
  let blocked = 0;
  for (let k = 0; k < cells.length; k++) blocked |= board[row + cells[k].row] >> cells[k].col;
  return ~blocked & ((2 << (board.length - cols)) - 1);
}

export function fits(board: Board, shape: Shape, { row, col }: Cell): boolean {
  const onBoard = row >= 0 && col >= 0 && row + shape.rows <= board.length && col < board.length;
  return onBoard && ((openings(board, shape, row) >> col) & 1) === 1;
}

export function fitsAnywhere(board: Board, shape: Shape): boolean {
  for (let row = 0; row + shape.rows <= board.length; row++)
    if (openings(board, shape, row) !== 0) return true;
  return false;
}

/** The first column of each box, as bits. */
const BOX_STARTS = 0b001_001_001_001;

/** Writes into `after` what a move that fits leaves. It allocates nothing, for the sake of searches. */
export function drop(board: Board, { lines }: Shape, row: number, col: number, after: Board): void {
  const size = board.length;
  const full = (1 << size) - 1;
  let columns = full;
  for (let r = 0; r < size; r++) after[r] = board[r];
  for (let k = 0; k < lines.length; k++) after[row + k] |= lines[k] << col;
  for (let r = 0; r < size; r++) columns &= after[r];
  for (let top = 0; top < size; top += BOX) {
    const band = after[top] & after[top + 1] & after[top + 2];
    const kept = ~(columns | (7 * (band & (band >> 1) & (band >> 2) & BOX_STARTS)));
    for (let r = top; r < top + BOX; r++) after[r] = after[r] === full ? 0 : after[r] & kept;
  }
}

/**
 * What comes of a move that fits: the board, and the cells of each region that it clears. Those are boxes,
 * then rows, then columns, the order in which they climb the ladder.
 */
export function outcomeOf(before: Board, shape: Shape, corner: Cell): { board: Board; clears: Cell[][] } {
  const size = before.length;
  const board = emptyBoard(size);
  drop(before, shape, corner.row, corner.col, board);
  const placed = before.map((line, row) => line | ((shape.lines[row - corner.row] ?? 0) << corner.col));
  if (placed.every((line, row) => line === board[row])) return { board, clears: [] };
  const block = (top: number, left: number, rows: number, cols: number): Cell[] =>
    upTo(rows * cols).map((k) => ({ row: top + Math.floor(k / cols), col: left + (k % cols) }));
  const regions = [
    ...cellsOf(size / BOX).map(({ row, col }) => block(BOX * row, BOX * col, BOX, BOX)),
    ...upTo(size).map((row) => block(row, 0, 1, size)),
    ...upTo(size).map((col) => block(0, col, size, 1)),
  ];
  return { board, clears: regions.filter((cells) => cells.every((cell) => isFilled(placed, cell))) };
}
