import { expect, test } from "vitest";
import { PanZoom } from "./index.ts";

const BOUNDS = { x: 0, y: 0, width: 100, height: 50 };

test("a zoom keeps its point in place, up to the limit", () => {
  const panZoom = new PanZoom(BOUNDS, 4);
  panZoom.zoomBy(2, { x: 20, y: 10 });
  expect(panZoom.frame).toEqual({ x: 10, y: 5, width: 50, height: 25 });
  panZoom.zoomBy(100);
  expect(panZoom.zoom).toBe(4);
});

test("the view never leaves its bounds", () => {
  const panZoom = new PanZoom(BOUNDS, 4);
  panZoom.zoomBy(2);
  panZoom.panBy({ x: -1000, y: 1000 });
  expect(panZoom.frame).toMatchObject({ x: 50, y: 0 });
  panZoom.zoomBy(0);
  expect(panZoom.frame).toEqual(BOUNDS);
});
