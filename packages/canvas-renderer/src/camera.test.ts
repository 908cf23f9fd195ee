import { expect, test } from "vitest";
import { Camera } from "./index.ts";

const table = { x: -50, y: -100, width: 100, height: 200 };

test("a world is letterboxed into the middle of the screen", () => {
  const camera = new Camera(table, { width: 1000, height: 400 });
  expect(camera.toScreen({ x: -50, y: -100 })).toEqual({ x: 400, y: 0 });
  expect(camera.toWorld({ x: 600, y: 400 })).toEqual({ x: 50, y: 100 });
});

test("a world that may turn lies lengthwise on a wide screen, with its bottom on the left", () => {
  const camera = new Camera({ ...table, mayTurn: true }, { width: 1000, height: 400 });
  expect(camera.toScreen({ x: 0, y: 100 })).toEqual({ x: 100, y: 200 });
  expect(camera.toWorld(camera.toScreen({ x: 7, y: -30 }))).toEqual({ x: 7, y: -30 });
  expect(camera.directionToWorld({ x: 1, y: 0 })).toEqual({ x: 0, y: -1 });
});

test("a world that may turn stays upright on a tall screen", () => {
  expect(new Camera({ ...table, mayTurn: true }, { width: 360, height: 740 }).turned).toBe(false);
});

test("a screen of no size gives finite points, and a world of none is refused", () => {
  const { x, y } = new Camera(table, { width: 0, height: 0 }).toWorld({ x: 3, y: 3 });
  expect(Number.isFinite(x + y)).toBe(true);
  expect(() => new Camera({ width: 0, height: 5 }, { width: 9, height: 9 })).toThrow(/no area/);
});
