import { describe, expect, test } from "vitest";
import { World } from "./index.ts";
import { hashOf, PINNED } from "./pinned.fixture.ts";
import { box, fill, run } from "./scenes.fixture.ts";

const bitsOf = (world: World) => new Uint32Array(world.snapshot().buffer).join();

describe.each(["exact", "contact"] as const)("in the %s solver", (solver) => {
  // 24 × 24 discs are enough for the world to sort its rows now and then.
  test.each([5, 24])("a restored world and a clone of %d² discs go on bit for bit", (side) => {
    const world = box(side, side, { solver, gravity: { x: 0, y: solver === "exact" ? 0 : -20 } });
    const [first] = fill(world, side, 4, { restitution: 0.6, friction: 0.3 });
    for (const steps of [0, 7, 90]) {
      run(world, steps);
      if (steps === 7) world.remove(first);
      const saved = world.snapshot();
      const clone = world.clone();
      const other = box(3, 3, { solver: "contact" });
      fill(other, 3, 9);
      run(other, 5);
      other.restore(saved);
      for (const each of [world, clone, other]) run(each, 55);
      const future = bitsOf(world);
      world.restore(saved);
      run(world, 55);
      expect([world, clone, other].map((each) => bitsOf(each) === future)).toEqual([true, true, true]);
    }
  });

  test("the pinned scene ends as it always has", () => {
    expect(hashOf(solver)).toBe(PINNED[solver]);
  });
});

test("a cut or foreign snapshot is refused, and the world stays", () => {
  const world = new World();
  const disc = world.addDisc({ x: 1, y: 2, radius: 1 });
  expect(() => world.restore(world.snapshot().slice(0, -1))).toThrow(/not as long/);
  expect(() => world.restore(world.snapshot().with(0, 99))).toThrow(/version 1/);
  expect(world.disc(disc)).toMatchObject({ x: 1, y: 2 });
});
