import { parse } from "@carom/engine";
import { LARGE_VARIANT, variantOf } from "../rules/modes.ts";
import { type Position, parsePosition, positionSchema } from "../rules/position-text.ts";
import type { Move } from "../rules/tray-fits.ts";
import { assess } from "./assess.ts";

export type { Move } from "../rules/tray-fits.ts";

/** Plans a whole tray: the moves in playing order, fewer than its pieces if not all fit. */
export function plan(position: Position): Move[] {
  const { size } = variantOf(position.board.length);
  const { board, tray } = parsePosition(
    parse(positionSchema({ ...LARGE_VARIANT, size }), position, "position"),
  );
  return assess(board, tray).moves;
}
