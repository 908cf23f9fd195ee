import type { Manifest } from "@carom/shell";
import { cellsIn, shapeOf } from "../rules/shapes.ts";
import { middleAt, middleOf, tall } from "./layout.ts";
import {
  BLOCK,
  CLEARING,
  CLEARING_GHOST,
  paintBlock,
  paintCells,
  paintFurniture,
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
    const layout = tall(TRAY.length);
    context.translate(23, 66);
    paintFurniture(context, 12, layout);
    paintCells(context, 12, cellsIn(PICTURE), BLOCK);
    // The row clears outward from the drop, and comes back.
    const swept = (col: number): number => {
      const since = (ms % LOOP_MS) - 300 - 45 * Math.abs(col - 5);
      return since < 900 ? 1 - Math.min(1, Math.max(0, since / 200)) : Math.min(1, (since - 900) / 200);
    };
    for (const [mark, colour] of Object.entries({ o: CLEARING, "+": CLEARING_GHOST })) {
      for (const cell of cellsIn(PICTURE, mark))
        paintBlock(context, middleAt(12, cell), 30 * (cell.row === 6 ? swept(cell.col) : 1), colour);
    }
    TRAY.forEach(
      (name, slot) => name && paintPiece(context, shapeOf(name), middleOf(layout.slots[slot]), 21),
    );
  },
};
