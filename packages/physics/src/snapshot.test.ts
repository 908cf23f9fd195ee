import { describe, expect, test } from "vitest";
import { hashOf, PINNED } from "./determinism-hash.fixture.ts";
import { World } from "./index.ts";
import { addRandomDiscs, createBox, runSteps } from "./scenes.fixture.ts";

const bitsOf = (world: World) => new Uint32Array(world.snapshot().buffer).join();

describe.each(["exact", "contact"] as const)("in the %s solver", (solver) => {
  // 24 × 24 discs are enough for the world to sort its rows now and then.
  test.each([5, 24])("a restored world and a clone of %d² discs continue bit for bit", (side) => {
    const world = createBox(side, side, { solver, gravity: { x: 0, y: solver === "exact" ? 0 : -20 } });
    const [first] = addRandomDiscs(world, side, 4, { restitution: 0.6, friction: 0.3 });
    for (const steps of [0, 7, 90]) {
      runSteps(world, steps);
      if (steps === 7) world.remove(first);
      const saved = world.snapshot();
      const clone = world.clone();
      const other = createBox(3, 3, { solver: "contact" });
      addRandomDiscs(other, 3, 9);
      runSteps(other, 5);
      other.restore(saved);
      for (const each of [world, clone, other]) runSteps(each, 55);
      const future = bitsOf(world);
      world.restore(saved);
      runSteps(world, 55);
      expect([world, clone, other].map((each) => bitsOf(each) === future)).toEqual([true, true, true]);
    }
  });

  test("the pinned scene ends with its pinned hash", () => {
    expect(hashOf(solver)).toBe(PINNED[solver]);
  });
});

test("a truncated snapshot or one of another version is refused, and the world is unchanged", () => {
  const world = new World();
  const disc = world.addDisc({ x: 1, y: 2, radius: 1 });
  expect(() => world.restore(world.snapshot().slice(0, -1))).toThrow(/not as long/);
  expect(() => world.restore(world.snapshot().with(0, 99))).toThrow(/version 1/);
  expect(world.disc(disc)).toMatchObject({ x: 1, y: 2 });
});
