import type { Manifest } from "@carom/shell";
import { cellsOf, isFilled } from "../rules/board.ts";
import type { Puzzle } from "../rules/index.ts";
import { variantOf } from "../rules/modes.ts";
import { middleOf, tall, trayCellFor } from "./layout.ts";
import { BLOCK, paintCells, paintFurniture, paintPiece } from "./paint.ts";

/** A board with its tray, at rest. */
export function pictureOf({ board, tray }: Puzzle): Manifest["cover"] {
  const layout = tall(variantOf(board.length).slots);
  const { frame, slots } = layout;
  return {
    width: frame.width,
    height: frame.height,
    paint(context) {
      context.translate(-(frame.x ?? 0), -(frame.y ?? 0));
      paintFurniture(context, board.length, layout);
      paintCells(
        context,
        board.length,
        cellsOf(board.length).filter((cell) => isFilled(board, cell)),
        BLOCK,
      );
      tray.forEach(
        (shape, slot) =>
          shape && paintPiece(context, shape, middleOf(slots[slot]), trayCellFor(shape, slots[slot])),
      );
    },
  };
}
