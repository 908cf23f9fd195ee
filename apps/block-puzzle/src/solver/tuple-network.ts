// The risk of a 9 × 9 board: the logarithm of the chance that a game is soon lost from it.
//
// It is an n-tuple network. Each 3 × 3 window, row and column looks its nine cells up in a table, and the values are
// added. The full risk adds a value for the number of places that are left for each awkward shape.
import { type Cell, type Shape, STANDARD_SHAPES } from "../rules/shapes.ts";
import { FIRST_ROW, FIRST_TWO_ROWS, placementsOf, SIZE } from "./bands.ts";

/** A network holds whole multiples of this, which add up faster than fractions. */
export const WEIGHT_UNIT = 0.001;
export const PATTERNS = 1 << 9;
/** Places for a shape are counted up to this. */
export const MAX_PLACES = 12;

const range = (count: number): number[] => Array.from({ length: count }, (_, k) => k);
const tupleOf = (cellAt: (low: number, high: number) => Cell): Cell[] =>
  range(9).map((bit) => cellAt(bit % 3, Math.floor(bit / 3)));

export const WINDOW_COUNT = 49;
/** Each tuple's cells, in the order of its pattern's bits: the windows, then the rows, then the columns. */
export const TUPLES: readonly Cell[][] = [
  ...range(7).flatMap((top) =>
    range(7).map((left) => tupleOf((low, high) => ({ row: top + low, col: left + high }))),
  ),
  ...range(SIZE).map((row) => tupleOf((low, high) => ({ row, col: 3 * low + high }))),
  ...range(SIZE).map((col) => tupleOf((low, high) => ({ row: 3 * high + low, col }))),
];
const [ROW_TABLES, COLUMN_TABLES] = [WINDOW_COUNT * PATTERNS, (WINDOW_COUNT + SIZE) * PATTERNS];

export const AWKWARD_SHAPES: readonly Shape[] = STANDARD_SHAPES.filter(
  ({ cells, rows, cols }) => cells.length >= 4 || rows * cols === 9,
);
const AWKWARD_MASKS = AWKWARD_SHAPES.map((shape) => placementsOf(shape).masks);

/** A network is one array: a table for each tuple, and from here on one for each awkward shape. */
export const SHAPE_TABLES: number = TUPLES.length * PATTERNS;
export const NETWORK_LENGTH: number = SHAPE_TABLES + AWKWARD_SHAPES.length * (MAX_PLACES + 1);

/** The seven windows of three rows, whose first table is at `at`. */
function sumWindows(network: Int16Array, at: number, rows: number): number {
  return (
    network[at + (rows & 511)] +
    network[at + 512 + ((rows >> 3) & 511)] +
    network[at + 1024 + ((rows >> 6) & 511)] +
    network[at + 1536 + ((rows >> 9) & 511)] +
    network[at + 2048 + ((rows >> 12) & 511)] +
    network[at + 2560 + ((rows >> 15) & 511)] +
    network[at + 3072 + (rows >> 18)]
  );
}

/** The windows of a band, and those that reach into the next. */
function sumWindowsFrom(network: Int16Array, at: number, band: number, next: number): number {
  return (
    sumWindows(network, at, band) +
    sumWindows(network, at + 7 * 512, ((band >> 1) & FIRST_TWO_ROWS) | ((next & FIRST_ROW) << 2)) +
    sumWindows(network, at + 14 * 512, ((band >> 2) & FIRST_ROW) | ((next & FIRST_TWO_ROWS) << 1))
  );
}

/** Packs a row, whose cells are every third bit, into nine bits. */
const packRow = (row: number): number => (row | (row >> 8) | (row >> 16)) & 511;

function sumRows(network: Int16Array, at: number, band: number): number {
  return (
    network[at + packRow(band & FIRST_ROW)] +
    network[at + 512 + packRow((band >> 1) & FIRST_ROW)] +
    network[at + 1024 + packRow((band >> 2) & FIRST_ROW)]
  );
}

/** The tuples' part of the risk, in `WEIGHT_UNIT`s, which guides the search. It runs thousands of times for a tray, so it is unrolled. */
export function quickRiskOf(network: Int16Array, top: number, middle: number, bottom: number): number {
  let risk =
    sumWindowsFrom(network, 0, top, middle) +
    sumWindowsFrom(network, 21 * 512, middle, bottom) +
    sumWindows(network, 42 * 512, bottom) +
    sumRows(network, ROW_TABLES, top) +
    sumRows(network, ROW_TABLES + 3 * 512, middle) +
    sumRows(network, ROW_TABLES + 6 * 512, bottom);
  for (let shift = 0, at = COLUMN_TABLES; shift < 27; shift += 3, at += 512)
    risk +=
      network[at + (((top >> shift) & 7) | (((middle >> shift) & 7) << 3) | (((bottom >> shift) & 7) << 6))];
  return risk;
}

/** The index in a network of an awkward shape's value on a board. */
export function shapeEntryOf(shape: number, top: number, middle: number, bottom: number): number {
  const masks = AWKWARD_MASKS[shape];
  let places = 0;
  for (let k = 0; k < masks.length && places < MAX_PLACES; k += 3)
    if (((masks[k] & top) | (masks[k + 1] & middle) | (masks[k + 2] & bottom)) === 0) places++;
  return SHAPE_TABLES + shape * (MAX_PLACES + 1) + places;
}

export function riskOf(network: Int16Array, top: number, middle: number, bottom: number): number {
  let risk = quickRiskOf(network, top, middle, bottom);
  for (let shape = 0; shape < AWKWARD_MASKS.length; shape++)
    risk += network[shapeEntryOf(shape, top, middle, bottom)];
  return WEIGHT_UNIT * risk;
}
