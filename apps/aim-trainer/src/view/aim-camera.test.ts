import { expect, test } from "vitest";
import { AREAS, TARGET_RADIUS } from "../rules/targets.ts";
import { AimCamera, WALL_Z } from "./aim-camera.ts";
import { offscreenMarkerOf } from "./mouse-view.ts";

const SCREEN = { width: 1366, height: 704 };

function cameraTurnedBy(right: number, down: number) {
  const camera = new AimCamera();
  camera.turn(right, down);
  return camera;
}

test("the area is 18 targets wide, 6 high and 45° across", () => {
  expect([AREAS.mouse.width, AREAS.mouse.height]).toEqual([18 * 2 * TARGET_RADIUS, 6 * 2 * TARGET_RADIUS]);
  expect(cameraTurnedBy(22.5, 0).aimPoint().x).toBeCloseTo(AREAS.mouse.width / 2);
});

test.each([SCREEN, { width: 400, height: 900 }])(
  "what is aimed at is drawn under the crosshair on %j",
  (screen) => {
    const camera = cameraTurnedBy(-31, 17);
    const [projected] = camera.project([{ ...camera.aimPoint(), z: WALL_Z }], screen);
    expect(projected.x).toBeCloseTo(screen.width / 2);
    expect(projected.y).toBeCloseTo(screen.height / 2);
  },
);

test("the further end of the wall looks smaller", () => {
  const heightAt = (x: number) => {
    const [top, bottom] = cameraTurnedBy(20, 0).project(
      [-TARGET_RADIUS, TARGET_RADIUS].map((y) => ({ x, y, z: WALL_Z })),
      SCREEN,
    );
    return bottom.y - top.y;
  };
  expect(heightAt(5000)).toBeLessThan(0.8 * heightAt(-5000));
});

test("facing away, the wall is not drawn and can't be hit", () => {
  const camera = cameraTurnedBy(180, 0);
  expect(camera.project([{ x: 0, y: 0, z: WALL_Z }], SCREEN)).toEqual([]);
  expect(Math.abs(camera.aimPoint().x)).toBeGreaterThan(AREAS.mouse.width);
});

test("only a target out of view gets a marker, on the edge that is the shorter turn away", () => {
  const target = { x: 0, y: 0 };
  expect(offscreenMarkerOf(cameraTurnedBy(20, 0), target, SCREEN)).toBeUndefined();
  expect(offscreenMarkerOf(cameraTurnedBy(60, 0), target, SCREEN)?.x).toBeCloseTo(22);
  expect(offscreenMarkerOf(cameraTurnedBy(-170, 0), target, SCREEN)?.x).toBeCloseTo(1366 - 22);
  expect(offscreenMarkerOf(cameraTurnedBy(0, 40), target, SCREEN)?.y).toBeCloseTo(22);
});
