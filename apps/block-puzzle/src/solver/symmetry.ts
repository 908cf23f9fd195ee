// The rules don't change when the board is turned or mirrored, so entries of the network that are images of each other
// share one weight. Only the distinct weights are stored.
import type { Cell } from "../rules/shapes.ts";
import { SIZE } from "./bands.ts";
import {
  AWKWARD_SHAPES,
  MAX_PLACES,
  NETWORK_LENGTH,
  PATTERNS,
  SHAPE_TABLES,
  TUPLES,
} from "./tuple-network.ts";

const SYMMETRIES = Array.from({ length: 8 }, (_, k) => ({ row, col }: Cell): Cell => {
  const [a, b] = k & 4 ? [col, row] : [row, col];
  return { row: k & 1 ? SIZE - 1 - a : a, col: k & 2 ? SIZE - 1 - b : b };
});

const indexOf = ({ row, col }: Cell): number => SIZE * row + col;
const keyOf = (indexes: readonly number[]): string => indexes.toSorted((a, b) => a - b).join();

/** The same for a shape wherever it lies. */
function outlineOf(cells: readonly Cell[]): string {
  const first = Math.min(...cells.map(({ row }) => row)) * SIZE + Math.min(...cells.map(({ col }) => col));
  return keyOf(cells.map((cell) => indexOf(cell) - first));
}

/** For each entry of a network, the first entry that is an image of it. */
function firstImages(): Int32Array {
  const first = Int32Array.from({ length: NETWORK_LENGTH }, (_, entry) => entry);
  const tuples = TUPLES.map((cells) => cells.map(indexOf));
  const [tupleKeys, outlines] = [tuples.map(keyOf), AWKWARD_SHAPES.map(({ cells }) => outlineOf(cells))];
  const link = (entry: number, image: number): void => void (first[entry] = Math.min(first[entry], image));
  for (const symmetry of SYMMETRIES) {
    TUPLES.forEach((cells, tuple) => {
      const moved = cells.map((cell) => indexOf(symmetry(cell)));
      const image = tupleKeys.indexOf(keyOf(moved));
      const bits = moved.map((index) => 1 << tuples[image].indexOf(index));
      const patterns = [0];
      for (let pattern = 1; pattern < PATTERNS; pattern++)
        patterns[pattern] = patterns[pattern & (pattern - 1)] | bits[31 - Math.clz32(pattern & -pattern)];
      patterns.forEach((to, from) => link(tuple * PATTERNS + from, image * PATTERNS + to));
    });
    AWKWARD_SHAPES.forEach(({ cells }, shape) => {
      const image = outlines.indexOf(outlineOf(cells.map(symmetry)));
      for (let places = 0; places <= MAX_PLACES; places++)
        link(
          SHAPE_TABLES + shape * (MAX_PLACES + 1) + places,
          SHAPE_TABLES + image * (MAX_PLACES + 1) + places,
        );
    });
  }
  return first;
}

/** For each entry of a network, the index of its weight. */
export function weightIndexes(): Int32Array {
  const indexes = firstImages();
  let count = 0;
  indexes.forEach((image, entry) => (indexes[entry] = image === entry ? count++ : indexes[image]));
  return indexes;
}

export const networkOf = (weights: readonly number[]): Int16Array =>
  Int16Array.from(weightIndexes(), (index) => weights[index]);
