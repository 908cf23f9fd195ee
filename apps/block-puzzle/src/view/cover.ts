import type { Manifest } from "@carom/shell";
import { findMarkedCells, shapeOf } from "../rules/shapes.ts";
import { centreAt, centreOf, tallLayout } from "./layout.ts";
import {
  CLEARING_COLOUR,
  CLEARING_GHOST_COLOUR,
  colourOf,
  paintBackground,
  paintBlock,
  paintCells,
  paintPiece,
  type Theme,
} from "./paint.ts";

// A digit is a colour, "o" is about to clear, and "+" is where a piece is about to land.
const PICTURE = [
  "00....1.....",
  "00...111...2",
  "3..........2",
  "...44.....22",
  "...44.......",
  ".1.......0..",
  "oooo+++ooooo",
  "22...+..000.",
  "2.......0...",
  "...333......",
  "1..333....44",
  "11.00....444",
];
const LOOP_MS = 1900;
const TRAY = ["#./#./##", null, ".#./###/.#.", "##/##"];

export const themedCoverOf = (theme: Theme): Manifest["cover"] => ({
  width: 406,
  height: 622,
  paint(context, _, ms) {
    const layout = tallLayout(TRAY.length);
    context.translate(23, 66);
    paintBackground(context, 12, layout, theme);
    theme.pieces.forEach((colour, k) => paintCells(context, 12, findMarkedCells(PICTURE, String(k)), colour));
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
      (name, slot) =>
        name &&
        paintPiece(context, shapeOf(name), centreOf(layout.slots[slot]), 21, colourOf(theme, shapeOf(name))),
    );
  },
});
