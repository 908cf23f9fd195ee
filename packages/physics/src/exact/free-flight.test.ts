import { expect, test, vi } from "vitest";
import { createBox, createUniformRandom, DT } from "../scenes.fixture.ts";
import { FreeFlight } from "./free-flight.ts";

/** Two balls and a paddle in a box, where a wall or a sensor comes and goes. Gives every collision, and the end. */
function play(seed: number) {
  const uniform = createUniformRandom(seed);
  const world = createBox(10, 10);
  const place = () => ({ x: uniform(1, 9), y: uniform(1, 9) });
  const paddle = world.addDisc({ ...place(), radius: 0.5, kinematic: true, restitution: 0.5 });
  for (const radius of [0.1, 0.4])
    world.addDisc({ ...place(), radius, vx: uniform(-8, 8), vy: uniform(-8, 8), drag: 0.2 });
  const addWall = () => {
    const { x, y } = place();
    const end = { x2: x + uniform(-2, 2), y2: y + uniform(-2, 2) };
    return world.addWall({ x1: x, y1: y, ...end, sensor: uniform(0, 1) < 0.5 });
  };
  let wall = addWall();
  const collisions = [];
  for (let step = 1; step <= 600; step++) {
    if (step % 50 === 0) {
      world.remove(wall);
      wall = addWall();
    }
    const { x, y } = step % 80 === 0 ? place() : world.disc(paddle);
    world.moveTo(paddle, x, y);
    world.step(DT);
    collisions.push(...world.collisions());
  }
  return { collisions, end: world.toJSON() };
}

test("a small world skips most searches for collisions, and ends bit for bit as if it had made them", () => {
  const seeds = [...Array(20).keys()];
  const isCertain = vi.spyOn(FreeFlight.prototype, "isCertain");
  const quick = seeds.map(play);
  const { results } = isCertain.mock;
  expect(results.filter(({ value }) => value === true).length).toBeGreaterThan(results.length / 3);
  isCertain.mockReturnValue(false);
  expect(quick).toEqual(seeds.map(play));
});
