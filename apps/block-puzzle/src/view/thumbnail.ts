import type { Manifest } from "@carom/shell";
import type { Puzzle } from "../rules/index.ts";
import { variantOf } from "../rules/modes.ts";
import { centreOf, tallLayout, trayCellSideOf } from "./layout.ts";
import { colourOf, paintBackground, paintPiece } from "./paint.ts";
import { paintBoard } from "./paint-board.ts";
import { currentTheme } from "./themes.ts";

/** A still picture of a game's board and tray. */
export function thumbnailOf(puzzle: Puzzle): Manifest["cover"] {
  const { board, tray } = puzzle;
  const layout = tallLayout(variantOf(board.length).slots);
  const { frame, slots } = layout;
  return {
    width: frame.width,
    height: frame.height,
    paint(context) {
      const theme = currentTheme();
      context.translate(-(frame.x ?? 0), -(frame.y ?? 0));
      paintBackground(context, board.length, layout, theme);
      paintBoard(context, puzzle, theme);
      tray.forEach(
        (shape, slot) =>
          shape &&
          paintPiece(
            context,
            shape,
            centreOf(slots[slot]),
            trayCellSideOf(shape, slots[slot]),
            colourOf(theme, shape),
          ),
      );
    },
  };
}
