import { describe, expect, test } from "vitest";
import { emptyGrid } from "../rules/grid.ts";
import { CLASSIC_SHAPES, shapeOf } from "../rules/shapes.ts";
import { centreAt, GRID_SIDE, layoutFor } from "./layout.ts";
import { dragCentreOf, snapDrop, snapTap } from "./snapping.ts";

const bar = shapeOf("###");

describe.each([9, 12])("on a board of %d", (size) => {
  const at = (row: number, col: number) => centreAt(size, { row, col }, bar);

  test("a drop 0.4 of a cell off snaps, also from beyond the board's edge", () => {
    expect(snapDrop(emptyGrid(size), bar, at(4.4, 5.6))).toEqual({ row: 4, col: 6 });
    expect(snapDrop(emptyGrid(size), bar, at(-0.4, -0.4))).toEqual({ row: 0, col: 0 });
  });

  test("a drop further off the board, or on a filled cell, lands nowhere", () => {
    expect(snapDrop(emptyGrid(size), bar, at(0, size - 2.4))).toBeUndefined();
    expect(snapDrop(emptyGrid(size).with(4, 1 << 8), bar, at(4, 6))).toBeUndefined();
  });

  test("a tap centres the piece, or slides it as far as the tapped cell allows", () => {
    const board = emptyGrid(size).with(2, 0b10001000).with(3, 0b101000);
    const tap = (row: number) => snapTap(board, bar, centreAt(size, { row, col: 4 }));
    expect([1, 2, 3].map(tap)).toEqual([{ row: 1, col: 3 }, { row: 2, col: 4 }, undefined]);
  });

  test("a piece is dragged a cell above the finger, and can still reach the last row on any screen", () => {
    for (const shape of CLASSIC_SHAPES) {
      const finger = { x: 180, y: 300, touch: true };
      expect(dragCentreOf(size, shape, finger).y + (shape.rows * GRID_SIDE) / size / 2).toBeLessThan(
        300 - GRID_SIDE / size,
      );
      for (const screen of [
        { width: 740, height: 310 },
        { width: 360, height: 620 },
      ]) {
        const { y = 0, height } = layoutFor(screen, 4, true).frame;
        const lowest = dragCentreOf(size, shape, { ...finger, y: y + height });
        expect(lowest.y).toBeGreaterThanOrEqual(centreAt(size, { row: size - shape.rows, col: 0 }, shape).y);
      }
    }
  });
});
