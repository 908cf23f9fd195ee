// A 9 × 9 board as three integers, one for each band of three rows. A cell's bit is 3 × column + row within the band,
// so any 3 × 3 window of a band is nine bits in a row.
import { cellsOf, emptyGrid, fits, footprintOf, type Grid, gridOf } from "../rules/grid.ts";
import type { Cell, Shape } from "../rules/shapes.ts";

export const SIZE = 9;
export type Bands = [number, number, number];

/** The bits of a band's first row, and of its first two. */
export const FIRST_ROW = 0o111_111_111;
export const FIRST_TWO_ROWS = 0o333_333_333;
const BOX = 0o777;

export function bandsOf(board: Grid): Bands {
  const bands: Bands = [0, 0, 0];
  for (let row = 0; row < SIZE; row++)
    for (let col = 0; col < SIZE; col++)
      bands[Math.floor(row / 3)] |= ((board[row] >> col) & 1) << (3 * col + (row % 3));
  return bands;
}

/** Every place for a shape on an empty board: its top left corners, and for each the three bands that it covers. */
export interface Placements {
  corners: readonly Cell[];
  masks: Int32Array;
}

const placementsByName = new Map<string, Placements>();

export function placementsOf(shape: Shape): Placements {
  let placements = placementsByName.get(shape.name);
  if (placements) return placements;
  const corners = cellsOf(SIZE).filter((corner) => fits(emptyGrid(SIZE), shape, corner));
  placements = {
    corners,
    masks: Int32Array.from(corners.flatMap((corner) => bandsOf(gridOf(SIZE, footprintOf(shape, corner))))),
  };
  placementsByName.set(shape.name, placements);
  return placements;
}

/** The bits of the columns that are full in all three bands. */
export function fullColumnsOf(top: number, middle: number, bottom: number): number {
  const all = top & middle & bottom;
  return 7 * (all & (all >> 1) & (all >> 2) & FIRST_ROW);
}

/** A band without its full rows and boxes, and without `fullColumns`. */
export function clearBand(band: number, fullColumns: number): number {
  const inAllBoxes = band & (band >> 9) & (band >> 18);
  let full = fullColumns | (FIRST_ROW * (inAllBoxes & (inAllBoxes >> 3) & (inAllBoxes >> 6) & 7));
  if ((band & BOX) === BOX) full |= BOX;
  if (((band >> 9) & BOX) === BOX) full |= BOX << 9;
  if (band >> 18 === BOX) full |= BOX << 18;
  return band & ~full;
}
