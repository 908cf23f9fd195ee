import type { Point } from "@carom/canvas-renderer";
import { distance } from "@carom/engine";
import { type Board, fits } from "../rules/board.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { FIELD, FINGER_CLEARANCE, middleAt } from "./layout.ts";

/** Where the middle of a carried piece is: under a mouse, and above a finger, which would hide it. */
export function carriedAt(size: number, shape: Shape, { x, y, touch }: Point & { touch: boolean }): Point {
  return { x, y: touch ? y - FINGER_CLEARANCE - (shape.rows * FIELD) / size / 2 : y };
}

/** The corner that a piece snaps to, within half a cell, if it fits there. */
export function landingOf(board: Board, shape: Shape, middle: Point): Cell | undefined {
  // Adding 0 turns the -0 that rounding gives just above or left of the board into 0.
  const row = Math.round((middle.y * board.length) / FIELD - shape.rows / 2) + 0;
  const col = Math.round((middle.x * board.length) / FIELD - shape.cols / 2) + 0;
  return fits(board, shape, { row, col }) ? { row, col } : undefined;
}

/** Where a tap puts a piece: of the places in which its box covers the tapped cell, the most nearly centred. */
export function tappedAt(board: Board, shape: Shape, tap: Point): Cell | undefined {
  const [row, col] = [tap.y, tap.x].map((at) => Math.floor((at * board.length) / FIELD));
  const away = (corner: Cell): number => distance(middleAt(board.length, corner, shape), tap);
  return Array.from({ length: shape.rows * shape.cols }, (_, k) => ({
    row: row - Math.floor(k / shape.cols),
    col: col - (k % shape.cols),
  }))
    .filter((corner) => fits(board, shape, corner))
    .toSorted((a, b) => away(a) - away(b))
    .at(0);
}
