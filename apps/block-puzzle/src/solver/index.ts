import { parse } from "@carom/engine";
import { LARGE, variantOf } from "../rules/modes.ts";
import type { Move } from "../rules/packing.ts";
import { type Position, positionSchema, readPosition } from "../rules/position.ts";
import { search } from "./search.ts";
import weights from "./weights.json" with { type: "json" };

export type { Move } from "../rules/packing.ts";

/** Plans a whole tray: the moves in playing order, fewer than its pieces if not all fit. */
export function plan(position: Position): Move[] {
  const { size } = variantOf(position.board.length);
  const { board, tray } = readPosition(parse(positionSchema({ ...LARGE, size }), position, "position"));
  return search(
    board,
    tray,
    weights,
    size === LARGE.size ? { beam: 40, finalists: 100 } : { beam: 120, finalists: 120 },
  );
}
