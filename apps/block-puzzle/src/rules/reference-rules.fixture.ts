// A second, naive implementation of the rules on a grid of text. Tests compare the bitboards with it.
import fc from "fast-check";
import { STANDARD_SHAPES } from "./shapes.ts";

/** The board after a move and the sizes of what it cleared, or undefined if the piece doesn't fit. */
export function referenceMove(board: string[], piece: string, top: number, left: number) {
  const size = board.length;
  const grid = board.map((line) => line.split(""));
  for (const [row, line] of piece.split("/").entries()) {
    for (const [col, mark] of line.split("").entries()) {
      if (mark !== "#") continue;
      if (grid[top + row]?.[left + col] !== ".") return undefined;
      grid[top + row][left + col] = "#";
    }
  }
  const all = grid.flatMap((line, row) => line.map((_, col) => ({ row, col })));
  const groupCells = (groupOf: (row: number, col: number) => number, count: number) =>
    Array.from({ length: count }, (_, name) => all.filter(({ row, col }) => groupOf(row, col) === name));
  const full = [
    ...groupCells((row, col) => Math.floor(row / 3) * (size / 3) + Math.floor(col / 3), (size / 3) ** 2),
    ...groupCells((row) => row, size),
    ...groupCells((_, col) => col, size),
  ].filter((cells) => cells.every(({ row, col }) => grid[row][col] === "#"));
  for (const { row, col } of full.flat()) grid[row][col] = ".";
  return { board: grid.map((line) => line.join("")), cleared: full.map(({ length }) => length) };
}

/** By brute force, the most pieces of a tray that can be placed. */
export function countPlaceablePieces(board: string[], tray: string[]): number {
  let most = 0;
  for (let k = 0; k < tray.length * board.length ** 2 && most < tray.length; k++) {
    const [slot, cell] = [k % tray.length, Math.floor(k / tray.length)];
    const after = referenceMove(board, tray[slot], Math.floor(cell / board.length), cell % board.length);
    if (after) most = Math.max(most, 1 + countPlaceablePieces(after.board, tray.toSpliced(slot, 1)));
  }
  return most;
}

/** Boards with about `filled` in ten cells filled, and no region full. */
export const arbitraryBoard = (size: number, filled: number) =>
  fc
    .array(fc.noBias(fc.nat(9)), { minLength: size * size, maxLength: size * size })
    .map((rolls) =>
      Array.from({ length: size }, (_, row) =>
        rolls
          .slice(row * size, (row + 1) * size)
          .map((roll) => (roll < filled ? "#" : "."))
          .join(""),
      ),
    )
    .map((board) => referenceMove(board, ".", 0, 0)!.board);

export const arbitraryPiece = fc.noBias(fc.constantFrom(...STANDARD_SHAPES.map(({ name }) => name)));
