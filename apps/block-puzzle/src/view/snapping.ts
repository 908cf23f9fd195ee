import type { Point } from "@carom/canvas-renderer";
import { distance } from "@carom/engine";
import { fits, type Grid } from "../rules/grid.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { centreAt, FINGER_CLEARANCE, GRID_SIDE } from "./layout.ts";

/** The centre of a dragged piece: under a mouse, but above a finger, which would hide it. */
export function dragCentreOf(size: number, shape: Shape, { x, y, touch }: Point & { touch: boolean }): Point {
  return { x, y: touch ? y - FINGER_CLEARANCE - (shape.rows * GRID_SIDE) / size / 2 : y };
}

/** The corner that a piece snaps to, within half a cell, if it fits there. */
export function snapDrop(board: Grid, shape: Shape, centre: Point): Cell | undefined {
  // Adding 0 turns the -0 that rounding gives just above or left of the board into 0.
  const row = Math.round((centre.y * board.length) / GRID_SIDE - shape.rows / 2) + 0;
  const col = Math.round((centre.x * board.length) / GRID_SIDE - shape.cols / 2) + 0;
  return fits(board, shape, { row, col }) ? { row, col } : undefined;
}

/**
 * Where a tap puts a piece: of the places where it fits and its bounding box covers the tapped cell, the most
 * centred.
 */
export function snapTap(board: Grid, shape: Shape, tap: Point): Cell | undefined {
  const [row, col] = [tap.y, tap.x].map((at) => Math.floor((at * board.length) / GRID_SIDE));
  const distanceTo = (corner: Cell): number => distance(centreAt(board.length, corner, shape), tap);
  return Array.from({ length: shape.rows * shape.cols }, (_, k) => ({
    row: row - Math.floor(k / shape.cols),
    col: col - (k % shape.cols),
  }))
    .filter((corner) => fits(board, shape, corner))
    .toSorted((a, b) => distanceTo(a) - distanceTo(b))
    .at(0);
}
