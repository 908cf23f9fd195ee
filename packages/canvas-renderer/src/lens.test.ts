import { expect, test } from "vitest";
import { Lens } from "./index.ts";

const WHOLE = { x: 0, y: 0, width: 100, height: 50 };

test("a zoom keeps its point in place, up to the limit", () => {
  const lens = new Lens(WHOLE, 4);
  lens.zoomBy(2, { x: 20, y: 10 });
  expect(lens.frame).toEqual({ x: 10, y: 5, width: 50, height: 25 });
  lens.zoomBy(100);
  expect(lens.zoom).toBe(4);
});

test("the view never leaves the whole", () => {
  const lens = new Lens(WHOLE, 4);
  lens.zoomBy(2);
  lens.panBy({ x: -1000, y: 1000 });
  expect(lens.frame).toMatchObject({ x: 50, y: 0 });
  lens.zoomBy(0);
  expect(lens.frame).toEqual(WHOLE);
});
