// World units, from the top left corner of the board's first cell.
import type { Point, Size, WorldFrame } from "@carom/canvas-renderer";
import type { Rect } from "@carom/physics";
import { SIZE } from "../rules/board.ts";
import type { Cell, Shape } from "../rules/shapes.ts";

export const CELL = 30;
const RIM = 7;
const GAP = 8;
const SIDE = SIZE * CELL + 2 * RIM;

export const BOARD: Rect = { x: -RIM, y: -RIM, width: SIDE, height: SIDE };

export interface Layout {
  frame: WorldFrame;
  slots: readonly Rect[];
}

const SMALL_SLOT = (SIDE - 3 * GAP) / 4;
const LARGE_SLOT = (SIDE - GAP) / 2;

/** The tray in a row under the board, far enough down that a piece lifted from it isn't yet on the board. */
export const TALL: Layout = {
  frame: { x: -RIM - 10, y: -RIM - 10, width: SIDE + 20, height: SIDE + 38 + SMALL_SLOT + 40 },
  slots: [0, 1, 2, 3].map((k) => ({
    x: k * (SMALL_SLOT + GAP) - RIM,
    y: SIDE - RIM + 38,
    width: SMALL_SLOT,
    height: SMALL_SLOT,
  })),
};

/** The tray in a square beside the board. */
const WIDE: Layout = {
  frame: { x: -RIM - 24, y: -RIM - 4, width: 2 * SIDE + 22 + 48, height: SIDE + 24 },
  slots: [0, 1, 2, 3].map((k) => ({
    x: SIDE - RIM + 22 + (k % 2) * (LARGE_SLOT + GAP),
    y: Math.floor(k / 2) * (LARGE_SLOT + GAP) - RIM,
    width: LARGE_SLOT,
    height: LARGE_SLOT,
  })),
};

/** Whichever layout shows the board larger. */
export function layoutFor({ width, height }: Size): Layout {
  const scaleOf = ({ frame }: Layout): number => Math.min(width / frame.width, height / frame.height);
  return scaleOf(WIDE) > scaleOf(TALL) ? WIDE : TALL;
}

/** The side of a piece's cells while it lies in a slot. Only the longest pieces have to shrink further. */
export const trayCellFor = ({ rows, cols }: Shape, slot: Rect): number =>
  Math.min(slot.width > SMALL_SLOT ? 26 : 21, (slot.width - 10) / Math.max(rows, cols));

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const middleOfCell = ({ row, col }: Cell): Point => ({ x: (col + 0.5) * CELL, y: (row + 0.5) * CELL });
