import type { Point } from "@carom/canvas-renderer";
import { type Board, fits } from "../rules/board.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { CELL } from "./layout.ts";

/** The room between a finger and the piece's lower edge. */
const FINGER_CLEARANCE = 1.4 * CELL;

/** Where the middle of a carried piece is: under a mouse, and above a finger, which would hide it. */
export function carriedAt(shape: Shape, { x, y, touch }: Point & { touch: boolean }): Point {
  return { x, y: touch ? y - FINGER_CLEARANCE - (shape.rows * CELL) / 2 : y };
}

/** The corner that a piece snaps to, within half a cell, if it fits there. */
export function landingOf(board: Board, shape: Shape, middle: Point): Cell | undefined {
  // Adding 0 turns the -0 that rounding gives just above or left of the board into 0.
  const row = Math.round(middle.y / CELL - shape.rows / 2) + 0;
  const col = Math.round(middle.x / CELL - shape.cols / 2) + 0;
  return fits(board, shape, { row, col }) ? { row, col } : undefined;
}
