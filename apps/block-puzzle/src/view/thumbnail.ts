import type { Manifest } from "@carom/shell";
import { cellsOf, isFilled } from "../rules/grid.ts";
import type { Puzzle } from "../rules/index.ts";
import { variantOf } from "../rules/modes.ts";
import { centreOf, tallLayout, trayCellSideOf } from "./layout.ts";
import { BLOCK_COLOUR, paintBackground, paintCells, paintPiece } from "./paint.ts";

/** A still picture of a game's board and tray. */
export function thumbnailOf({ board, tray }: Puzzle): Manifest["cover"] {
  const layout = tallLayout(variantOf(board.length).slots);
  const { frame, slots } = layout;
  return {
    width: frame.width,
    height: frame.height,
    paint(context) {
      context.translate(-(frame.x ?? 0), -(frame.y ?? 0));
      paintBackground(context, board.length, layout);
      paintCells(
        context,
        board.length,
        cellsOf(board.length).filter((cell) => isFilled(board, cell)),
        BLOCK_COLOUR,
      );
      tray.forEach(
        (shape, slot) =>
          shape && paintPiece(context, shape, centreOf(slots[slot]), trayCellSideOf(shape, slots[slot])),
      );
    },
  };
}
