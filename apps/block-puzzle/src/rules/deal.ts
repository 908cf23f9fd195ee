import { integerBelow, type Random } from "@carom/engine";
import { type Board, fitsAnywhere, outcomeOf } from "./board.ts";
import { variantOf } from "./modes.ts";
import { pack } from "./packing.ts";
import { type Shape, shapeOf } from "./shapes.ts";

/** Trays drawn for a fair deal, and placements tried for each, before one is put together piece by piece. */
const DRAWS = 25;
const TRIES = 20_000;

const pick = (random: Random, shapes: readonly Shape[]): Shape => shapes[integerBelow(random, shapes.length)];

export function dealByChance(board: Board, random: Random): Shape[] {
  const { slots, shapes } = variantOf(board.length);
  return Array.from({ length: slots }, () => pick(random, shapes));
}

/** A tray that can be placed whole, in some order. */
export function dealFairly(board: Board, random: Random): Shape[] {
  for (let draw = 0; draw < DRAWS; draw++) {
    const tray = dealByChance(board, random);
    if (pack(board, tray, TRIES).length === tray.length) return tray;
  }
  const { slots, shapes } = variantOf(board.length);
  let ahead = board;
  return Array.from({ length: slots }, () => {
    const fitting = shapes.filter((shape) => fitsAnywhere(ahead, shape));
    // Only a given position can be brim-full.
    if (fitting.length === 0) return shapeOf("#");
    const shape = pick(random, fitting);
    ahead = outcomeOf(ahead, shape, pack(ahead, [shape])[0]).board;
    return shape;
  });
}
