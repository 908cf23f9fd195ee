// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { circleIn, contains, overlaps } from "./index.ts";

test("two round elements whose boxes share a corner don't overlap", () => {
  const [a, b] = [new DOMRect(0, 0, 100, 100), new DOMRect(90, 90, 100, 100)];
  expect(overlaps(a, b)).toBe(true);
  expect(overlaps(circleIn(a), circleIn(b))).toBe(false);
});

test("the circle in a wide element is as high as it, and in its middle", () => {
  const element = new DOMRect(10, 20, 200, 50);
  expect(circleIn(element)).toEqual({ x: 110, y: 45, radius: 25 });
  expect(contains(element, circleIn(element))).toBe(true);
});

test("a hidden element, whose box is empty, is a point", () => {
  expect(overlaps(circleIn(new DOMRect()), new DOMRect(5, 5, 10, 10))).toBe(false);
  expect(contains(new DOMRect(-5, -5, 10, 10), circleIn(new DOMRect()))).toBe(true);
});
