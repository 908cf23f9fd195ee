import fc from "fast-check";
import { expect, test } from "vitest";
import { World } from "./index.ts";
import { addRandomDiscs, createBox } from "./scenes.fixture.ts";

test("a point finds what covers it or is within reach, nearest first", () => {
  const world = new World();
  const [far, near] = [5, 2].map((x) => world.addDisc({ x, y: 0, radius: 1 }));
  const wall = world.addWall({ x1: 0, y1: 3, x2: 4, y2: 3 });
  expect(world.discsAt({ x: 1, y: 0 })).toEqual([near]);
  expect(world.discsAt({ x: 0, y: 0 })).toEqual([]);
  expect(world.discsAt({ x: 0, y: 0 }, 4)).toEqual([near, far]);
  expect([2.9, 3].map((reach) => world.wallsAt({ x: 2, y: 0 }, reach))).toEqual([[], [wall]]);
  expect([4.9, 5].map((reach) => world.wallsAt({ x: 8, y: 0 }, reach))).toEqual([[], [wall]]);
});

test("a ray stops at the first disc or wall, with a normal that faces it", () => {
  const world = new World();
  const disc = world.addDisc({ x: 5, y: 0, radius: 1 });
  const wall = world.addWall({ x1: 8, y1: -1, x2: 8, y2: 1 });
  const along = (from: number, to: number) => world.castRay({ x: from, y: 0 }, { x: to, y: 0 });
  expect(along(0, 10)).toMatchObject({ handle: disc, x: 4, fraction: 0.4, nx: -1 });
  expect(along(10, 0)).toMatchObject({ handle: wall, x: 8, fraction: 0.2, nx: 1 });
  expect(along(5, 10)).toMatchObject({ handle: wall, nx: -1 });
  expect([along(0, 3), along(0, 0)]).toEqual([undefined, undefined]);
  expect(() => along(0, Number.NaN)).toThrow(/to\.x/);
});

test("any ray ends on the edge of the body that it reports, and crosses no disc before that", () => {
  const world = createBox(6, 6);
  addRandomDiscs(world, 6, 1);
  fc.assert(
    fc.property(fc.double({ min: 0, max: 2 * Math.PI, noNaN: true }), (angle) => {
      const at = (length: number) => ({ x: 3 + length * Math.cos(angle), y: 3 + length * Math.sin(angle) });
      const hit = world.castRay(at(0), at(10))!;
      expect([...world.discsAt(hit, 1e-9), ...world.wallsAt(hit, 1e-9)]).toContain(hit.handle);
      for (let k = 0; k < 50; k++) expect(world.discsAt(at((10 * hit.fraction * k) / 50))).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
