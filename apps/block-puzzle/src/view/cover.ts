import type { Manifest } from "@carom/shell";
import { cellsIn, shapeOf } from "../rules/shapes.ts";
import { middleOf, TALL } from "./layout.ts";
import { BLOCK, CLEARING, CLEARING_GHOST, paintCells, paintFurniture, paintPiece } from "./paint.ts";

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
const TRAY = ["#./#./##", null, ".#./###/.#.", "##/##"];

export const cover: Manifest["cover"] = {
  width: 406,
  height: 622,
  paint(context) {
    context.translate(23, 66);
    paintFurniture(context, TALL);
    for (const [mark, colour] of Object.entries({ "#": BLOCK, o: CLEARING, "+": CLEARING_GHOST })) {
      paintCells(context, cellsIn(PICTURE, mark), colour);
    }
    TRAY.forEach((name, slot) => name && paintPiece(context, shapeOf(name), middleOf(TALL.slots[slot]), 21));
  },
};
