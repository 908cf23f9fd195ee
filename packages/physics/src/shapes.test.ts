import { expect, test } from "vitest";
import { circleIn, contains, overlaps } from "./index.ts";

const circle = (x: number, y: number, radius: number) => ({ x, y, radius });
const rect = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

test.each([
  ["two circles", circle(0, 0, 2), circle(3, 4, 3), circle(3, 4.001, 3)],
  ["two rectangles at an edge", rect(0, 0, 2, 2), rect(2, 1, 5, 5), rect(2.001, 1, 5, 5)],
  ["two rectangles at a corner", rect(0, 0, 2, 2), rect(2, 2, 1, 1), rect(2, 2.001, 1, 1)],
  ["a circle and an edge", rect(0, 0, 4, 4), circle(2, 5, 1), circle(2, 5.001, 1)],
  ["a circle and a corner", rect(0, 0, 4, 4), circle(7, 8, 5), circle(8, 8, 5)],
  ["a point and a circle", circle(0, 0, 5), { x: 3, y: 4 }, { x: 4, y: 4 }],
])("%s overlap when they touch, and no further", (_, shape, touching, apart) => {
  expect([overlaps(shape, touching), overlaps(touching, shape)]).toEqual([true, true]);
  expect([overlaps(shape, apart), overlaps(apart, shape)]).toEqual([false, false]);
});

test.each([
  ["a circle in a circle", circle(0, 0, 7), circle(3, 4, 2), circle(3, 4, 2.001)],
  ["a circle in its equal", circle(1, 1, 2), circle(1, 1, 2), circle(1, 1, 3)],
  ["a circle in a rectangle", rect(0, 0, 10, 4), circle(2, 2, 2), circle(1.999, 2, 2)],
  ["a rectangle in a circle", circle(0, 0, 5), rect(-1, -4, 4, 6), rect(-1, -4, 4.001, 6)],
  ["a rectangle in a rectangle", rect(0, 0, 4, 4), rect(0, 1, 4, 3), rect(0, 1, 4, 3.001)],
  ["a point in a rectangle", rect(0, 0, 4, 4), { x: 4, y: 0 }, { x: 4, y: -0.001 }],
])("%s is contained when it touches from inside, and no further", (_, outer, touching, out) => {
  expect(contains(outer, touching)).toBe(true);
  expect(contains(outer, out)).toBe(false);
});

test("a shape wholly inside another overlaps it, and doesn't contain it", () => {
  expect(overlaps(rect(0, 0, 10, 10), circle(5, 5, 1))).toBe(true);
  expect(contains(circle(5, 5, 1), rect(0, 0, 10, 10))).toBe(false);
});

test("a rectangle with negative sides extends backward from its corner", () => {
  expect(contains(rect(4, 4, -4, -4), circle(2, 2, 2))).toBe(true);
});

test("bad numbers throw an error that names the field", () => {
  expect(() => overlaps(circle(0, 0, 0), rect(0, 0, 1, 1))).toThrow(/^radius/);
  expect(() => contains(rect(0, 0, 1, Number.NaN), circle(0, 0, 1))).toThrow(/^height/);
  expect(() => circleIn(rect(Number.NaN, 0, 1, 1))).toThrow(/^x/);
});
