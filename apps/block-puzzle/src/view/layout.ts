// World units, from the top left corner of the board's first cell.
import type { Point, Size, WorldFrame } from "@carom/canvas-renderer";
import type { Rect } from "@carom/physics";
import type { Cell, Shape } from "../rules/shapes.ts";

/** The side of all cells together, on either board. */
export const FIELD = 360;
const RIM = 7;
const GAP = 8;
const SIDE = FIELD + 2 * RIM;
/** The room between a finger and the lower edge of the piece that it carries. */
export const FINGER_CLEARANCE = 42;

export const BOARD: Rect = { x: -RIM, y: -RIM, width: SIDE, height: SIDE };

export interface Layout {
  frame: WorldFrame;
  slots: readonly Rect[];
}

const square = (x: number, y: number, side: number): Rect => ({ x, y, width: side, height: side });

/** The tray in a row under the board, far enough down that a piece lifted from it isn't yet on the board. */
export function tall(slots: number): Layout {
  const side = (SIDE - (slots - 1) * GAP) / slots;
  return {
    frame: { x: -RIM - 10, y: -RIM - 10, width: SIDE + 20, height: SIDE + 38 + side + 30 },
    slots: Array.from({ length: slots }, (_, k) => square(k * (side + GAP) - RIM, SIDE - RIM + 38, side)),
  };
}

/** The tray in a column beside the board. A finger needs room under the board, to reach its last row. */
function wide(slots: number, touch: boolean): Layout {
  const side = (SIDE - (slots - 1) * GAP) / slots;
  return {
    frame: {
      x: -RIM - 12,
      y: -RIM - 4,
      width: SIDE + 22 + side + 24,
      height: SIDE + (touch ? FINGER_CLEARANCE + 10 : 14),
    },
    slots: Array.from({ length: slots }, (_, k) => square(SIDE - RIM + 22, k * (side + GAP) - RIM, side)),
  };
}

/** Whichever layout shows the board larger. */
export function layoutFor({ width, height }: Size, slots: number, touch: boolean): Layout {
  const scaleOf = ({ frame }: Layout): number => Math.min(width / frame.width, height / frame.height);
  const [across, down] = [wide(slots, touch), tall(slots)];
  return scaleOf(across) > scaleOf(down) ? across : down;
}

/** The side of a piece's cells while it lies in a slot. Only the longest pieces have to shrink further. */
export const trayCellFor = ({ rows, cols }: Shape, { width }: Rect): number =>
  Math.min(0.235 * width, (width - 10) / Math.max(rows, cols));

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The middle of a cell, or of a shape with its corner there, on a board of `size` cells a side. */
export function middleAt(size: number, { row, col }: Cell, { rows, cols } = { rows: 1, cols: 1 }): Point {
  return { x: ((col + cols / 2) * FIELD) / size, y: ((row + rows / 2) * FIELD) / size };
}
