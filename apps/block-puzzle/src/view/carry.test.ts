import { expect, test } from "vitest";
import { emptyBoard } from "../rules/board.ts";
import { CLASSIC_SHAPES, shapeOf } from "../rules/shapes.ts";
import { carriedAt, landingOf } from "./carry.ts";
import { CELL } from "./layout.ts";

const bar = shapeOf("###");
const middleAt = (row: number, col: number) => ({ x: (col + 1.5) * CELL, y: (row + 0.5) * CELL });

test("a drop 0.4 of a cell off snaps, also from beyond the board's edge", () => {
  expect(landingOf(emptyBoard(), bar, middleAt(4.4, 5.6))).toEqual({ row: 4, col: 6 });
  expect(landingOf(emptyBoard(), bar, middleAt(-0.4, -0.4))).toEqual({ row: 0, col: 0 });
});

test("a drop further off the board, or on a filled cell, lands nowhere", () => {
  const board = emptyBoard();
  board[4][8] = true;
  expect(landingOf(board, bar, middleAt(0, 9.6))).toBeUndefined();
  expect(landingOf(board, bar, middleAt(4, 6))).toBeUndefined();
});

test("every piece rides at least a cell clear of a finger, and right under a mouse", () => {
  const pointer = { x: 100, y: 300 };
  for (const shape of CLASSIC_SHAPES) {
    expect(carriedAt(shape, { ...pointer, touch: true }).y + (shape.rows * CELL) / 2).toBeLessThan(
      300 - CELL,
    );
    expect(carriedAt(shape, { ...pointer, touch: false })).toEqual(pointer);
  }
});
