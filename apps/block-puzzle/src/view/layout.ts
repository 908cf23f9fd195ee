// World units, from the top left corner of the board's first cell.
import type { Point, Size, WorldFrame } from "@carom/canvas-renderer";
import type { Rect } from "@carom/physics";
import type { Cell, Shape } from "../rules/shapes.ts";

/** The side of the grid of cells, which is the same for 9 × 9 and 12 × 12. */
export const GRID_SIDE = 360;
const BORDER = 7;
const SLOT_GAP = 8;
const BOARD_SIDE = GRID_SIDE + 2 * BORDER;
/** The gap between a finger and the lower edge of the piece that it drags. */
export const FINGER_CLEARANCE = 42;

export const BOARD_RECT: Rect = { x: -BORDER, y: -BORDER, width: BOARD_SIDE, height: BOARD_SIDE };

export interface Layout {
  frame: WorldFrame;
  slots: readonly Rect[];
}

const square = (x: number, y: number, side: number): Rect => ({ x, y, width: side, height: side });

/** The tray in a row under the board, far enough down that a piece lifted from it isn't yet on the board. */
export function tallLayout(slots: number): Layout {
  const side = (BOARD_SIDE - (slots - 1) * SLOT_GAP) / slots;
  return {
    frame: { x: -BORDER - 10, y: -BORDER - 10, width: BOARD_SIDE + 20, height: BOARD_SIDE + 38 + side + 30 },
    slots: Array.from({ length: slots }, (_, k) =>
      square(k * (side + SLOT_GAP) - BORDER, BOARD_SIDE - BORDER + 38, side),
    ),
  };
}

/** The tray in a column beside the board. A finger needs room under the board, to reach its last row. */
function wideLayout(slots: number, touch: boolean): Layout {
  const side = (BOARD_SIDE - (slots - 1) * SLOT_GAP) / slots;
  return {
    frame: {
      x: -BORDER - 12,
      y: -BORDER - 4,
      width: BOARD_SIDE + 22 + side + 24,
      height: BOARD_SIDE + (touch ? FINGER_CLEARANCE + 10 : 14),
    },
    slots: Array.from({ length: slots }, (_, k) =>
      square(BOARD_SIDE - BORDER + 22, k * (side + SLOT_GAP) - BORDER, side),
    ),
  };
}

/** Whichever layout shows the board larger. */
export function layoutFor({ width, height }: Size, slots: number, touch: boolean): Layout {
  const scaleOf = ({ frame }: Layout): number => Math.min(width / frame.width, height / frame.height);
  const [wide, tall] = [wideLayout(slots, touch), tallLayout(slots)];
  return scaleOf(wide) > scaleOf(tall) ? wide : tall;
}

/** The side of a piece's cells while it lies in a slot. Only the longest pieces have to shrink further. */
export const trayCellSideOf = ({ rows, cols }: Shape, { width }: Rect): number =>
  Math.min(0.235 * width, (width - 10) / Math.max(rows, cols));

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The centre of a cell, or of a shape with its corner there, on a board of `size` cells a side. */
export function centreAt(size: number, { row, col }: Cell, { rows, cols } = { rows: 1, cols: 1 }): Point {
  return { x: ((col + cols / 2) * GRID_SIDE) / size, y: ((row + rows / 2) * GRID_SIDE) / size };
}
