import { fillRounded, type Point } from "@carom/canvas-renderer";
import { PALETTE } from "@carom/shell";
import { BOX, cellsOf } from "../rules/board.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { BOARD, FIELD, type Layout, middleAt } from "./layout.ts";

export const GROUND = "#f5b722";
export const BLOCK = "#4b2a7f";
export const CLEARING = PALETTE.accent;
/** The same two, for where a carried piece would land. */
export const GHOST = "#b9a6d6";
export const CLEARING_GHOST = "#f4a79b";

export const HINT = "#26a69a";
export const STUCK = "#b98b2f";

const squareAt = ({ x, y }: Point, side: number): Point & { width: number; height: number } => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

/** The empty board, with its boxes chequered, and the tray's slots. */
export function paintFurniture(context: CanvasRenderingContext2D, size: number, { slots }: Layout): void {
  const side = FIELD / size;
  fillRounded(context, BOARD, 14, PALETTE.white);
  for (const cell of cellsOf(size)) {
    const odd = (Math.floor(cell.row / BOX) + Math.floor(cell.col / BOX)) % 2 === 1;
    fillRounded(
      context,
      squareAt(middleAt(size, cell), 0.92 * side),
      0.17 * side,
      odd ? "#e9dcb9" : "#f7efdc",
    );
  }
  for (const slot of slots) fillRounded(context, slot, 16, "#e5a91c");
}

export function paintBlock(
  context: CanvasRenderingContext2D,
  middle: Point,
  cell: number,
  colour: string,
): void {
  fillRounded(context, squareAt(middle, 0.92 * cell), 0.19 * cell, colour);
  const gleam = {
    x: middle.x - 0.35 * cell,
    y: middle.y - 0.36 * cell,
    width: 0.7 * cell,
    height: 0.2 * cell,
  };
  fillRounded(context, gleam, 0.1 * cell, "rgb(255 255 255 / 0.2)");
}

export function paintCells(
  context: CanvasRenderingContext2D,
  size: number,
  cells: readonly Cell[],
  colour: string,
): void {
  for (const cell of cells) paintBlock(context, middleAt(size, cell), FIELD / size, colour);
}

/** `block` is the size of each block, if less than that of its cell. */
export function paintPiece(
  context: CanvasRenderingContext2D,
  shape: Shape,
  middle: Point,
  cell: number,
  colour = BLOCK,
  block = cell,
): void {
  for (const { row, col } of shape.cells) {
    const at = {
      x: middle.x + (col + 0.5 - shape.cols / 2) * cell,
      y: middle.y + (row + 0.5 - shape.rows / 2) * cell,
    };
    paintBlock(context, at, block, colour);
  }
}
