import { expect, test } from "vitest";
import { AREAS, RADIUS } from "../rules/wall.ts";
import { Eye, WALL_Z } from "./eye.ts";
import { markerFor } from "./mouse-sight.ts";

const SCREEN = { width: 1366, height: 704 };

function turned(right: number, down: number) {
  const eye = new Eye();
  eye.turn(right, down);
  return eye;
}

test("the area is 18 targets wide, 6 high and 45° across", () => {
  expect([AREAS.mouse.width, AREAS.mouse.height]).toEqual([18 * 2 * RADIUS, 6 * 2 * RADIUS]);
  expect(turned(22.5, 0).aim().x).toBeCloseTo(AREAS.mouse.width / 2);
});

test.each([SCREEN, { width: 400, height: 900 }])(
  "what is aimed at is drawn under the crosshair on %j",
  (screen) => {
    const eye = turned(-31, 17);
    const [shown] = eye.project([{ ...eye.aim(), z: WALL_Z }], screen);
    expect(shown.x).toBeCloseTo(screen.width / 2);
    expect(shown.y).toBeCloseTo(screen.height / 2);
  },
);

test("the further end of the wall looks smaller", () => {
  const heightAt = (x: number) => {
    const [top, bottom] = turned(20, 0).project(
      [-RADIUS, RADIUS].map((y) => ({ x, y, z: WALL_Z })),
      SCREEN,
    );
    return bottom.y - top.y;
  };
  expect(heightAt(5000)).toBeLessThan(0.8 * heightAt(-5000));
});

test("facing away, the wall is not drawn and can't be hit", () => {
  const eye = turned(180, 0);
  expect(eye.project([{ x: 0, y: 0, z: WALL_Z }], SCREEN)).toEqual([]);
  expect(Math.abs(eye.aim().x)).toBeGreaterThan(AREAS.mouse.width);
});

test("only a target out of view gets a marker, on the edge that is the shorter turn away", () => {
  const target = { x: 0, y: 0 };
  expect(markerFor(turned(20, 0), target, SCREEN)).toBeUndefined();
  expect(markerFor(turned(60, 0), target, SCREEN)?.x).toBeCloseTo(22);
  expect(markerFor(turned(-170, 0), target, SCREEN)?.x).toBeCloseTo(1366 - 22);
  expect(markerFor(turned(0, 40), target, SCREEN)?.y).toBeCloseTo(22);
});
