import type { Cell, Shape } from "./shapes.ts";

export const BOX_SIZE = 3;

/** The playing board as a bitboard: one number for each row, in which bit `col` is set if that cell is filled. */
export type Grid = number[];

const range = (count: number): number[] => Array.from({ length: count }, (_, k) => k);

export const emptyGrid = (size: number): Grid => range(size).map(() => 0);

export const isFilled = (board: Grid, { row, col }: Cell): boolean => ((board[row] >> col) & 1) === 1;

export const cellsOf = (size: number): Cell[] =>
  range(size).flatMap((row) => range(size).map((col) => ({ row, col })));

export const filledCellsOf = (board: Grid): Cell[] =>
  cellsOf(board.length).filter((cell) => isFilled(board, cell));

export function gridOf(size: number, cells: readonly Cell[]): Grid {
  const grid = emptyGrid(size);
  for (const { row, col } of cells) grid[row] |= 1 << col;
  return grid;
}

/** The cells that a shape covers with its top left corner at `corner`. */
export function footprintOf(shape: Shape, corner: Cell): Cell[] {
  return shape.cells.map(({ row, col }) => ({ row: corner.row + row, col: corner.col + col }));
}

/** A bit mask of the columns at which a shape fits with its top in `row`. The shape must not pass the last row. */
export function fittingColumnsOf(board: Grid, { cells, cols }: Shape, row: number): number {
  let blocked = 0;
  for (let k = 0; k < cells.length; k++) blocked |= board[row + cells[k].row] >> cells[k].col;
  return ~blocked & ((2 << (board.length - cols)) - 1);
}

export function fits(board: Grid, shape: Shape, { row, col }: Cell): boolean {
  const isInside = row >= 0 && col >= 0 && row + shape.rows <= board.length && col < board.length;
  return isInside && ((fittingColumnsOf(board, shape, row) >> col) & 1) === 1;
}

export function fitsAnywhere(board: Grid, shape: Shape): boolean {
  for (let row = 0; row + shape.rows <= board.length; row++)
    if (fittingColumnsOf(board, shape, row) !== 0) return true;
  return false;
}

/** A bit mask of the first column of each box. */
const BOX_STARTS = 0b001_001_001_001;

/** Writes into `after` the board that a legal move leaves. It allocates nothing, since searches call it in a loop. */
export function placeAndClear(board: Grid, { lines }: Shape, row: number, col: number, after: Grid): void {
  const size = board.length;
  const full = (1 << size) - 1;
  let fullColumns = full;
  for (let r = 0; r < size; r++) after[r] = board[r];
  for (let k = 0; k < lines.length; k++) after[row + k] |= lines[k] << col;
  for (let r = 0; r < size; r++) fullColumns &= after[r];
  for (let top = 0; top < size; top += BOX_SIZE) {
    const filledInBand = after[top] & after[top + 1] & after[top + 2];
    const keepMask = ~(
      fullColumns |
      (7 * (filledInBand & (filledInBand >> 1) & (filledInBand >> 2) & BOX_STARTS))
    );
    for (let r = top; r < top + BOX_SIZE; r++) after[r] = after[r] === full ? 0 : after[r] & keepMask;
  }
}

/**
 * The result of a legal move: the new board, and the cells of each region (box, row or column) that it clears. The
 * order is boxes, rows, columns, and decides each region's combo multiplier.
 */
export function outcomeOf(before: Grid, shape: Shape, corner: Cell): { board: Grid; clears: Cell[][] } {
  const size = before.length;
  const board = emptyGrid(size);
  placeAndClear(before, shape, corner.row, corner.col, board);
  const placed = before.map((line, row) => line | ((shape.lines[row - corner.row] ?? 0) << corner.col));
  if (placed.every((line, row) => line === board[row])) return { board, clears: [] };
  const rectangleCells = (top: number, left: number, rows: number, cols: number): Cell[] =>
    range(rows * cols).map((k) => ({ row: top + Math.floor(k / cols), col: left + (k % cols) }));
  const regions = [
    ...cellsOf(size / BOX_SIZE).map(({ row, col }) =>
      rectangleCells(BOX_SIZE * row, BOX_SIZE * col, BOX_SIZE, BOX_SIZE),
    ),
    ...range(size).map((row) => rectangleCells(row, 0, 1, size)),
    ...range(size).map((col) => rectangleCells(0, col, size, 1)),
  ];
  return { board, clears: regions.filter((cells) => cells.every((cell) => isFilled(placed, cell))) };
}
