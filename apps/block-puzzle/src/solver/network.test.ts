import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyGrid, filledCellsOf, gridOf, isFilled, placeAndClear } from "../rules/grid.ts";
import { shapeOf } from "../rules/shapes.ts";
import { bandsOf, clearBand, fullColumnsOf } from "./bands.ts";
import weights from "./network-weights.json";
import { networkOf } from "./symmetry.ts";
import { PATTERNS, quickRiskOf, riskOf, TUPLES } from "./tuple-network.ts";

const network = networkOf(weights);
/** Dense enough that rows, columns and boxes are often full. */
const arbitraryGrid = fc.array(fc.oneof(fc.constantFrom(511, 0o777 - 1, 0o77, 0o770), fc.nat(511)), {
  minLength: 9,
  maxLength: 9,
});
const check = (property: (board: number[]) => void) =>
  fc.assert(fc.property(arbitraryGrid, property), { seed: 1, numRuns: 300 });

test("bands clear exactly as the rules do", () => {
  check((board) => {
    const [bands, after] = [bandsOf(board), emptyGrid(9)];
    placeAndClear(board, shapeOf("."), 0, 0, after);
    expect(bands.map((band) => clearBand(band, fullColumnsOf(...bands)))).toEqual(bandsOf(after));
  });
});

test("the unrolled sum reads each tuple's own cells", () => {
  check((board) => {
    const values = TUPLES.map(
      (cells, k) =>
        network[
          k * PATTERNS + cells.reduce((bits, cell, bit) => bits | (Number(isFilled(board, cell)) << bit), 0)
        ],
    );
    expect(quickRiskOf(network, ...bandsOf(board))).toBeCloseTo(
      values.reduce((sum, value) => sum + value),
      4,
    );
  });
});

test("a board that is turned or mirrored has the same risk", () => {
  check((board) => {
    const images = [
      filledCellsOf(board).map(({ row, col }) => ({ row: col, col: 8 - row })),
      filledCellsOf(board).map(({ row, col }) => ({ row, col: 8 - col })),
    ];
    for (const cells of images)
      expect(riskOf(network, ...bandsOf(gridOf(9, cells)))).toBeCloseTo(
        riskOf(network, ...bandsOf(board)),
        4,
      );
  });
});
