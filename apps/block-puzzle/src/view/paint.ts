import { fillRoundedRect, type Point } from "@carom/canvas-renderer";
import { PALETTE } from "@carom/ui";
import { BOX_SIZE, cellsOf } from "../rules/grid.ts";
import { type Cell, CLASSIC_SHAPES, type Shape } from "../rules/shapes.ts";
import { BOARD_RECT, centreAt, GRID_SIDE, type Layout } from "./layout.ts";

export interface Theme {
  ground: string;
  slot: string;
  board: string;
  /** The empty cells of the two kinds of box. */
  cells: readonly [string, string];
  /** A block that the game began with. */
  block: string;
  /** A piece that fits nowhere. */
  unplaceable: string;
  /** None is red or teal, which mark a clear and a hint. */
  pieces: readonly string[];
}

/** The hub's cover uses it, so it is apart from the other themes. */
export const FIRST_THEME: Theme = {
  ground: "#f5b722",
  slot: "#e5a91c",
  board: PALETTE.white,
  cells: ["#f7efdc", "#e9dcb9"],
  block: "#756c88",
  unplaceable: "#b98b2f",
  pieces: ["#4b2a7f", "#2563c9", "#b5308a", "#2f7d32", "#a34e0b"],
};

/** A shape has the same colour in every game. */
export function colourOf({ pieces }: Theme, { name }: Shape): string {
  return pieces[CLASSIC_SHAPES.findIndex((shape) => shape.name === name) % pieces.length];
}

export const CLEARING_COLOUR = PALETTE.accent;
/** Pale colours for the preview of where a piece would land. */
export const GHOST_COLOUR = "#b9a6d6";
export const CLEARING_GHOST_COLOUR = "#f4a79b";

export const HINT_COLOUR = "#26a69a";

const squareAt = ({ x, y }: Point, side: number): Point & { width: number; height: number } => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

/** The empty board, with its boxes chequered, and the tray's slots. */
export function paintBackground(
  context: CanvasRenderingContext2D,
  size: number,
  { slots }: Layout,
  theme: Theme,
): void {
  const side = GRID_SIDE / size;
  fillRoundedRect(context, BOARD_RECT, 14, theme.board);
  for (const cell of cellsOf(size)) {
    const odd = (Math.floor(cell.row / BOX_SIZE) + Math.floor(cell.col / BOX_SIZE)) % 2 === 1;
    fillRoundedRect(
      context,
      squareAt(centreAt(size, cell), 0.92 * side),
      0.17 * side,
      theme.cells[Number(odd)],
    );
  }
  for (const slot of slots) fillRoundedRect(context, slot, 16, theme.slot);
}

export function paintBlock(
  context: CanvasRenderingContext2D,
  centre: Point,
  cellSide: number,
  colour: string,
): void {
  fillRoundedRect(context, squareAt(centre, 0.92 * cellSide), 0.19 * cellSide, colour);
  const highlight = {
    x: centre.x - 0.35 * cellSide,
    y: centre.y - 0.36 * cellSide,
    width: 0.7 * cellSide,
    height: 0.2 * cellSide,
  };
  fillRoundedRect(context, highlight, 0.1 * cellSide, "rgb(255 255 255 / 0.2)");
}

export function paintCells(
  context: CanvasRenderingContext2D,
  size: number,
  cells: readonly Cell[],
  colour: string,
): void {
  for (const cell of cells) paintBlock(context, centreAt(size, cell), GRID_SIDE / size, colour);
}

/** `blockSide` may be less than `cellSide`, to draw smaller blocks at the same spacing. */
export function paintPiece(
  context: CanvasRenderingContext2D,
  shape: Shape,
  centre: Point,
  cellSide: number,
  colour: string,
  blockSide = cellSide,
): void {
  for (const { row, col } of shape.cells) {
    const at = {
      x: centre.x + (col + 0.5 - shape.cols / 2) * cellSide,
      y: centre.y + (row + 0.5 - shape.rows / 2) * cellSide,
    };
    paintBlock(context, at, blockSide, colour);
  }
}
