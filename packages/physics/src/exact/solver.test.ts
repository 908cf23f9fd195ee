import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { World } from "../index.ts";
import {
  addRandomDiscs,
  createBox,
  createUniformRandom,
  DT,
  deepestOverlap,
  furthestOutside,
  runSteps,
  totalsOf,
} from "../scenes.fixture.ts";

const PROPERTY_OPTIONS = { seed: 1, numRuns: 25 };
const WITH_GRAVITY = { gravity: { x: 0, y: -10 } };

describe("a collision", () => {
  test("changes the normal velocities according to mass, and keeps the tangential ones", () => {
    const world = new World();
    // They touch after half a second, along the normal (0.6, 0.8).
    const a = world.addDisc({ x: -2.5, y: 0, vx: 5, radius: 2, mass: 1 });
    const b = world.addDisc({ x: 3, y: 4, radius: 3, mass: 3 });
    world.step(1);
    const parts = [a, b].flatMap((disc) => {
      const { vx, vy } = world.disc(disc);
      return [0.6 * vx + 0.8 * vy, 0.8 * vx - 0.6 * vy];
    });
    expect(parts).toEqual([-1.5, 4, 1.5, 0].map((part): unknown => expect.closeTo(part, 12)));
  });

  test("takes the lower restitution of the pair", () => {
    const world = new World();
    world.addWall({ x1: 2, y1: -1, x2: 2, y2: 1, restitution: 0.5 });
    const disc = world.addDisc({ x: 0, y: 0, vx: 4, radius: 1, restitution: 0.8 });
    world.step(1);
    expect(world.disc(disc).vx).toBe(-2);
  });

  test("passes down a Newton's cradle to the last ball alone", () => {
    const world = new World();
    const balls = [-3, 0, 2, 4, 6].map((x) => world.addDisc({ x, y: 0, radius: 1, vx: x < 0 ? 2 : 0 }));
    runSteps(world, 60);
    expect(balls.map((ball) => world.disc(ball).vx)).toEqual(
      [0, 0, 0, 0, 2].map((vx): unknown => expect.closeTo(vx, 12)),
    );
  });

  test("is never skipped: masses of 1 and a million collide 3,141 times", () => {
    const world = new World();
    world.addWall({ x1: 0, y1: -5, x2: 0, y2: 5 });
    world.addDisc({ x: 2, y: 0, radius: 0.5, mass: 1 });
    world.addDisc({ x: 5, y: 0, radius: 1, mass: 1e6, vx: -1 });
    let count = 0;
    for (let i = 0; i < 1800; i++) {
      world.step(DT);
      count += world.collisions().length;
    }
    expect(count).toBe(3141);
  });

  test.each([
    ["slow", 1e-6, 0],
    ["glancing", 1e-3, 50],
  ])("reflects when it is %s", (_, vy, vx) => {
    const world = new World();
    world.addWall({ x1: -1000, y1: 0, x2: 1000, y2: 0 });
    const disc = world.addDisc({ x: 0, y: 1 + vy / 2, radius: 1, vx, vy: -vy });
    runSteps(world, 60);
    expect(world.disc(disc).vy / vy).toBeCloseTo(1, 9);
    expect(world.disc(disc).vx).toBe(vx);
  });
});

describe("any gas", () => {
  test("keeps its energy, stays in its box and never overlaps", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const world = createBox(7, 7);
        addRandomDiscs(world, 7, seed);
        const { energy } = totalsOf(world);
        for (let i = 0; i < 60; i++) {
          world.step(DT);
          expect(Math.max(deepestOverlap(world), furthestOutside(world, 7, 7))).toBeLessThan(1e-9);
        }
        expect(totalsOf(world).energy / energy).toBeCloseTo(1, 12);
      }),
      PROPERTY_OPTIONS,
    );
  });

  test("keeps its momentum without walls, whatever the restitution", () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({ min: 0, max: 10 }), (seed, tenths) => {
        const world = new World();
        addRandomDiscs(world, 7, seed, { restitution: tenths / 10 });
        const before = totalsOf(world);
        runSteps(world, 60);
        const after = totalsOf(world);
        expect(Math.hypot(after.px - before.px, after.py - before.py)).toBeLessThan(1e-9);
        expect(after.energy).toBeLessThanOrEqual(before.energy * (1 + 1e-12));
      }),
      PROPERTY_OPTIONS,
    );
  });

  test("never overlaps, whatever the mix of sizes, speeds, walls and gravity, and wherever it lies", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const uniform = createUniformRandom(seed);
        const world = new World({ gravity: { x: uniform(-30, 30), y: uniform(-30, 30) } });
        const [left, top, side] = [uniform(-50, 50), uniform(-50, 50), uniform(6, 14)];
        const corners = [0, 1, 3, 2, 0].map((k) => [left + side * (k & 1), top + side * (k >> 1)]);
        corners
          .slice(1)
          .forEach(([x2, y2], k) => world.addWall({ x1: corners[k][0], y1: corners[k][1], x2, y2 }));
        world.addWall({ x1: left + 1, y1: top + 2, x2: left + side - 2, y2: top + side - 1 });
        for (let k = 0; k < 150; k++) {
          const [radius, maxSpeed] = [k % 9 ? uniform(0.1, 0.25) : uniform(0.02, 1), k % 7 ? 5 : 60];
          const position = { x: left + uniform(0, side), y: top + uniform(0, side) };
          if (world.discsAt(position, radius).length + world.wallsAt(position, radius).length > 0) continue;
          world.addDisc({
            ...position,
            radius,
            vx: uniform(-maxSpeed, maxSpeed),
            vy: uniform(-maxSpeed, maxSpeed),
          });
        }
        for (let i = 0; i < 30; i++) {
          world.step(DT);
          const { count, x, y, radius } = world.discs;
          const overlapsWall = (k: number) =>
            world.wallsAt({ x: x[k], y: y[k] }, radius[k] - 1e-7).length > 0;
          expect(deepestOverlap(world)).toBeLessThan(1e-7);
          expect(Array.from({ length: count }, (_, k) => k).filter(overlapsWall)).toEqual([]);
        }
      }),
      PROPERTY_OPTIONS,
    );
  });

  test("never overlaps with a very large, a very fast and a very distant disc in it", () => {
    const world = createBox(40, 10);
    addRandomDiscs(world, 10, 2);
    world.addDisc({ x: 15.5, y: 5, radius: 4.5, vx: -5 });
    world.addDisc({ x: 30, y: 5, radius: 0.2, vx: -3000, vy: 700 });
    const outlier = world.addDisc({ x: 1e12, y: -1e9, radius: 0.3, vx: 1e9 });
    for (let i = 0; i < 60; i++) {
      world.step(DT);
      expect(deepestOverlap(world)).toBeLessThan(1e-9);
    }
    world.remove(outlier);
    expect(furthestOutside(world, 40, 10)).toBeLessThan(1e-9);
  });
});

describe("no tunnelling", () => {
  test.each([5, 200, 20_000])("a puck at %d m/s stays within thin walls at full speed", (speed) => {
    const uniform = createUniformRandom(speed);
    for (let trial = 0; trial < 20; trial++) {
      const world = createBox(1, 2);
      const angle = uniform(0, 2 * Math.PI);
      const [vx, vy] = [speed * Math.cos(angle), speed * Math.sin(angle)];
      const puck = world.addDisc({ x: uniform(0.1, 0.9), y: uniform(0.1, 1.9), radius: 0.04, vx, vy });
      runSteps(world, 30);
      expect(furthestOutside(world, 1, 2)).toBeLessThan(1e-9);
      expect(Math.hypot(world.disc(puck).vx, world.disc(puck).vy)).toBeCloseTo(speed, 6);
    }
  });

  test("a mallet that crosses the puck within one step sends it off at twice its speed", () => {
    const world = new World();
    const puck = world.addDisc({ x: 0, y: 0, radius: 0.04 });
    const mallet = world.addDisc({ x: -0.5, y: 0, radius: 0.06, kinematic: true });
    world.moveTo(mallet, 0.5, 0);
    world.step(DT);
    expect(world.disc(puck).vx).toBeCloseTo(120, 9);
    expect(world.disc(mallet).x).toBe(0.5);
  });

  test.each([1, 0.9, 0])(
    "a mallet grinding a puck of restitution %d into a corner stops short",
    (restitution) => {
      const uniform = createUniformRandom(7);
      for (let trial = 0; trial < 20; trial++) {
        const world = createBox(1, 2);
        world.addDisc({ x: uniform(0.04, 0.06), y: uniform(0.04, 0.06), radius: 0.04, restitution });
        const mallet = world.addDisc({
          x: uniform(0.2, 0.3),
          y: uniform(0.2, 0.3),
          radius: 0.06,
          kinematic: true,
        });
        for (let i = 0; i < 30; i++) {
          world.moveTo(mallet, 0.06, 0.06);
          world.step(DT);
          expect(Math.max(deepestOverlap(world), furthestOutside(world, 1, 2))).toBeLessThan(1e-8);
        }
      }
    },
  );

  test("a mallet pinning a puck on a post stops there, and the puck lies still", () => {
    const world = new World();
    world.addWall({ x1: 0, y1: 0, x2: -1, y2: 0 });
    const puck = world.addDisc({ x: 0.1, y: 0, radius: 0.04 });
    const mallet = world.addDisc({ x: 0.5, y: 0, radius: 0.06, kinematic: true });
    for (let i = 0; i < 30; i++) {
      world.moveTo(mallet, 0, 0);
      world.step(DT);
    }
    expect(world.disc(puck).x).toBeCloseTo(0.04, 6);
    expect(world.disc(puck).vx).toBeCloseTo(0, 6);
    expect(world.disc(mallet).x).toBeCloseTo(0.14, 6);
  });
});

test("a mallet pushes a free row of inelastic discs, and never stops short", () => {
  const world = new World();
  const row = [2, 4, 6, 8].map((x) => world.addDisc({ x, y: 0, radius: 1, restitution: 0.3 }));
  const mallet = world.addDisc({ x: 0, y: 0, radius: 1, kinematic: true });
  world.moveTo(mallet, 3, 0);
  world.step(DT);
  expect(world.disc(mallet).x).toBe(3);
  expect(world.disc(row[0]).x).toBeGreaterThanOrEqual(5 - 1e-9);
});

describe("under gravity", () => {
  test.each(["floor", "peg"])("an elastic ball keeps its energy over 1,000 bounces on a %s", (ground) => {
    const world = createBox(4, 4, WITH_GRAVITY);
    if (ground === "peg") world.addDisc({ x: 2, y: 0, radius: 1, kinematic: true });
    const ball = world.addDisc({ x: 2.2, y: 2, radius: 0.1, mass: 1 });
    for (let bounces = 0; bounces < 1000; bounces += world.collisions().length) world.step(DT);
    const { y, vx, vy } = world.disc(ball);
    expect((vx * vx + vy * vy) / 2 + 10 * y).toBeCloseTo(20, 4);
  });

  test.each([0, 0.5, 0.9])(
    "a ball of restitution %d comes to rest, and then reports no collisions",
    (restitution) => {
      const world = createBox(4, 4, WITH_GRAVITY);
      const ball = world.addDisc({ x: 2, y: 1, radius: 0.1, restitution });
      runSteps(world, 900);
      expect(world.disc(ball).y).toBeCloseTo(0.1, 9);
      expect(world.disc(ball).vy).toBeCloseTo(0, 9);
      expect(world.collisions()).toEqual([]);
    },
  );

  test("a ball settles in a groove", () => {
    const world = new World(WITH_GRAVITY);
    world.addWall({ x1: -2, y1: 2, x2: 0, y2: 0 });
    world.addWall({ x1: 2, y1: 2, x2: 0, y2: 0 });
    const ball = world.addDisc({ x: 0.7, y: 2, radius: 0.1, restitution: 0.3 });
    runSteps(world, 600);
    const { x, y, vx, vy } = world.disc(ball);
    expect(Math.hypot(x, y - 0.1 * Math.SQRT2, vx, vy)).toBeLessThan(1e-6);
  });

  test("a ball sliding over joints between walls keeps its speed and height", () => {
    const world = new World(WITH_GRAVITY);
    for (let x = 0; x < 40; x++) world.addWall({ x1: x * 0.3, y1: 0, x2: (x + 1) * 0.3, y2: 0 });
    const ball = world.addDisc({ x: 0.1, y: 0.25, radius: 0.25, vx: 3, restitution: 0.5 });
    runSteps(world, 200);
    expect(world.disc(ball).vx).toBeCloseTo(3, 6);
    expect(world.disc(ball).y).toBeCloseTo(0.25, 6);
  });

  test("an inelastic heap stays in its box, with bounded work in each step", () => {
    const world = createBox(6, 6, WITH_GRAVITY);
    addRandomDiscs(world, 6, 3, { restitution: 0.2 });
    const start = totalsOf(world);
    for (let i = 0; i < 240; i++) {
      world.step(DT);
      expect(world.collisions().length).toBeLessThanOrEqual(32 * 36 + 16_384);
    }
    expect(Math.max(deepestOverlap(world), furthestOutside(world, 6, 6))).toBeLessThan(1e-6);
    expect(totalsOf(world).energy).toBeLessThan(start.energy / 50);
    expect(totalsOf(world).weightedHeight).toBeLessThan(start.weightedHeight / 2);
  });
});

describe("degenerate cases", () => {
  test("a hit right on a joint is a hit on a plain wall", () => {
    const world = new World();
    world.addWall({ x1: -5, y1: 0, x2: 0, y2: 0 });
    world.addWall({ x1: 0, y1: 0, x2: 5, y2: 0 });
    const disc = world.addDisc({ x: -3, y: 2, radius: 1, vx: 3, vy: -1 });
    runSteps(world, 120);
    expect(world.disc(disc)).toMatchObject({ vx: 3, vy: 1 });
  });

  test("discs added on top of each other separate, inside their box, without gaining speed", () => {
    const world = createBox(3, 3);
    for (let i = 0; i < 12; i++) world.addDisc({ x: 0.3, y: 0.3, radius: 0.25 });
    runSteps(world, 240);
    expect(Math.max(deepestOverlap(world), furthestOutside(world, 3, 3))).toBeLessThan(1e-6);
    expect(totalsOf(world).energy).toBe(0);
  });

  test("a disc that just fits between two walls can't hang the step", () => {
    const world = createBox(1, 10);
    world.addDisc({ x: 0.5, y: 5, radius: 0.5, vx: 1 });
    runSteps(world, 3);
    expect(furthestOutside(world, 1, 10)).toBeLessThan(1e-9);
  });
});
