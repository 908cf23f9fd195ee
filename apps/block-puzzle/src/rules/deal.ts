import { type Random, randomIntBelow } from "@carom/engine";
import { fitsAnywhere, type Grid, outcomeOf } from "./grid.ts";
import { variantOf } from "./modes.ts";
import { type Shape, shapeOf } from "./shapes.ts";
import { searchTray } from "./tray-fits.ts";

/** How many random trays are tried, and how far each is searched, before one is built piece by piece. */
const MAX_DRAWS = 25;
const MAX_PLACEMENTS_PER_DRAW = 20_000;

const pickShape = (random: Random, shapes: readonly Shape[]): Shape =>
  shapes[randomIntBelow(random, shapes.length)];

export function dealRandomTray(board: Grid, random: Random): Shape[] {
  const { slots, shapes } = variantOf(board.length);
  return Array.from({ length: slots }, () => pickShape(random, shapes));
}

/** Deals a tray whose pieces can all be placed, in some order. */
export function dealPlaceableTray(board: Grid, random: Random): Shape[] {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const tray = dealRandomTray(board, random);
    if (searchTray(board, tray, MAX_PLACEMENTS_PER_DRAW).length === tray.length) return tray;
  }
  const { slots, shapes } = variantOf(board.length);
  let boardAfter = board;
  return Array.from({ length: slots }, () => {
    const fitting = shapes.filter((shape) => fitsAnywhere(boardAfter, shape));
    // Only a position from the setup can have no empty cell.
    if (fitting.length === 0) return shapeOf("#");
    const shape = pickShape(random, fitting);
    boardAfter = outcomeOf(boardAfter, shape, searchTray(boardAfter, [shape])[0]).board;
    return shape;
  });
}
