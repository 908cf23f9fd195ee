import type { Manifest } from "@carom/shell";
import { cellsIn, shapeOf } from "../rules/shapes.ts";
import { middleOf, tall } from "./layout.ts";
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
    const layout = tall(TRAY.length);
    context.translate(23, 66);
    paintFurniture(context, 12, layout);
    for (const [mark, colour] of Object.entries({ "#": BLOCK, o: CLEARING, "+": CLEARING_GHOST })) {
      paintCells(context, 12, cellsIn(PICTURE, mark), colour);
    }
    TRAY.forEach(
      (name, slot) => name && paintPiece(context, shapeOf(name), middleOf(layout.slots[slot]), 21),
    );
  },
};
