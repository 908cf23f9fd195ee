import type { Manifest } from "@carom/shell";
import { findMarkedCells, shapeOf } from "../rules/shapes.ts";
import { centreAt, centreOf, tallLayout } from "./layout.ts";
import {
  BLOCK_COLOUR,
  CLEARING_COLOUR,
  CLEARING_GHOST_COLOUR,
  paintBackground,
  paintBlock,
  paintCells,
  paintPiece,
} from "./paint.ts";

// "o" is about to clear, and "+" is where a piece is about to land.
const PICTURE = [
  "##....#.....",
  "##...###...#",
  "#..........#",
  "...##.....##",
  "...##.......",
  ".#.......#..",
  "oooo+++ooooo",
  "##...+..###.",
  "#.......#...",
  "...###......",
  "#..###....##",
  "##.##....###",
];
const LOOP_MS = 1900;
const TRAY = ["#./#./##", null, ".#./###/.#.", "##/##"];

export const cover: Manifest["cover"] = {
  width: 406,
  height: 622,
  paint(context, _, ms) {
    const layout = tallLayout(TRAY.length);
    context.translate(23, 66);
    paintBackground(context, 12, layout);
    paintCells(context, 12, findMarkedCells(PICTURE), BLOCK_COLOUR);
    // The row clears outward from the drop, and comes back.
    const scaleAt = (col: number): number => {
      const sinceMs = (ms % LOOP_MS) - 300 - 45 * Math.abs(col - 5);
      return sinceMs < 900 ? 1 - Math.min(1, Math.max(0, sinceMs / 200)) : Math.min(1, (sinceMs - 900) / 200);
    };
    for (const [mark, colour] of Object.entries({ o: CLEARING_COLOUR, "+": CLEARING_GHOST_COLOUR })) {
      for (const cell of findMarkedCells(PICTURE, mark))
        paintBlock(context, centreAt(12, cell), 30 * (cell.row === 6 ? scaleAt(cell.col) : 1), colour);
    }
    TRAY.forEach(
      (name, slot) => name && paintPiece(context, shapeOf(name), centreOf(layout.slots[slot]), 21),
    );
  },
};
