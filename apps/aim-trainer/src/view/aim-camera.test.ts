import { expect, test } from "vitest";
import { isWithinAngle, UNITS_PER_RADIAN } from "../rules/angles.ts";
import { AREAS, TARGET_RADIUS } from "../rules/targets.ts";
import { AimCamera } from "./aim-camera.ts";
import { inRoom, ROOM_SPACE, WALL_SPACE } from "./aim-spaces.ts";
import { offscreenMarkerOf } from "./mouse-view.ts";

const SCREEN = { width: 1366, height: 704 };

function cameraTurnedBy(right: number, down: number) {
  const camera = new AimCamera();
  camera.turn(right, down);
  return camera;
}

test("the area is 18 targets wide, 6 high and 45° across", () => {
  expect([AREAS.mouse.width, AREAS.mouse.height]).toEqual([18 * 2 * TARGET_RADIUS, 6 * 2 * TARGET_RADIUS]);
  expect(WALL_SPACE.aimOf(cameraTurnedBy(22.5, 0)).x).toBeCloseTo(AREAS.mouse.width / 2);
});

test.each([SCREEN, { width: 400, height: 900 }])(
  "what is aimed at is drawn under the crosshair on %j",
  (screen) => {
    const camera = cameraTurnedBy(-31, 17);
    for (const space of [WALL_SPACE, ROOM_SPACE]) {
      const [projected] = camera.projectionOn(screen).project([space.toPoint3D(space.aimOf(camera))]);
      expect(projected.x).toBeCloseTo(screen.width / 2);
      expect(projected.y).toBeCloseTo(screen.height / 2);
    }
  },
);

test("the further end of the wall looks smaller", () => {
  const heightAt = (x: number) => {
    const [top, bottom] = cameraTurnedBy(20, 0)
      .projectionOn(SCREEN)
      .project([-TARGET_RADIUS, TARGET_RADIUS].map((y) => WALL_SPACE.toPoint3D({ x, y })));
    return bottom.y - top.y;
  };
  expect(heightAt(5000)).toBeLessThan(0.8 * heightAt(-5000));
});

test("facing away, the wall is not drawn and can't be hit", () => {
  const camera = cameraTurnedBy(180, 0);
  expect(camera.projectionOn(SCREEN).project([WALL_SPACE.toPoint3D({ x: 0, y: 0 })])).toEqual([]);
  expect(Math.abs(WALL_SPACE.aimOf(camera).x)).toBeGreaterThan(AREAS.mouse.width);
});

test("only a target out of view gets a marker, on the edge that is the shorter turn away", () => {
  const markerAfter = (right: number, down: number) =>
    offscreenMarkerOf(cameraTurnedBy(right, down).projectionOn(SCREEN), WALL_SPACE.toPoint3D({ x: 0, y: 0 }));
  expect(markerAfter(20, 0)).toBeUndefined();
  expect(markerAfter(60, 0)?.x).toBeCloseTo(22);
  expect(markerAfter(-170, 0)?.x).toBeCloseTo(1366 - 22);
  expect(markerAfter(0, 40)?.y).toBeCloseTo(22);
});

test("a field of view of 103° reaches from edge to edge of a 16:9 window", () => {
  const camera = cameraTurnedBy(-51.5, 0);
  camera.fieldOfView = 103;
  const [edge] = camera.projectionOn({ width: 1920, height: 1080 }).project([inRoom({ x: 0, y: 0 })]);
  expect(edge.x).toBeCloseTo(1920);
});

test("a ball is drawn over exactly the directions that hit it, also far from the screen's centre", () => {
  const [centre, radius] = [{ x: 9000, y: -3500 }, 700];
  const projection = cameraTurnedBy(0, 5).projectionOn(SCREEN);
  const ball = projection.projectBall(inRoom(centre), radius / UNITS_PER_RADIAN)!;
  let hits = 0;
  for (let dx = -800; dx <= 800; dx += 37) {
    for (let dy = -800; dy <= 800; dy += 37) {
      const direction = { x: centre.x + dx, y: centre.y + dy };
      const [pixel] = projection.project([inRoom(direction)]);
      const [x, y] = [pixel.x - ball.x, pixel.y - ball.y];
      const along = x * Math.cos(ball.angle) + y * Math.sin(ball.angle);
      const across = y * Math.cos(ball.angle) - x * Math.sin(ball.angle);
      const isDrawn = Math.hypot(along / ball.major, across / ball.minor) <= 1;
      expect(isDrawn).toBe(isWithinAngle(centre, direction, radius));
      hits += Number(isDrawn);
    }
  }
  expect(hits).toBeGreaterThan(1000);
});
