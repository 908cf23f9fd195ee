import { contains } from "@carom/physics";
import { describe, expect, test } from "vitest";
import { totalsOf } from "./measurements.ts";
import { anyOverlap, ballsIn, energyOf, mean, speedOf, startSession } from "./sandbox.fixture.ts";
import { SCENE_IDS } from "./scene-data.ts";

test.each(SCENE_IDS)("%s starts inside its box, on a wide screen and a tall one", (scene) => {
  for (const tall of [false, true]) {
    const session = startSession();
    session.send({ type: "open", scene, tall });
    const box = { x: 0, y: 0, ...session.state.box };
    expect(ballsIn(session).filter((ball) => !contains(box, ball))).toEqual([]);
  }
});

describe("the classic scene", () => {
  const scenes = Array.from({ length: 200 }, (_, seed) => ballsIn(startSession("classic", seed)));
  const balls = scenes.flat();
  const extent = (values: number[]) => [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];

  test("has 10 to 20 balls of radius 10 to 20, as heavy as their radius, at 200 to 400 a second", () => {
    expect(startSession().state.box).toEqual({ width: 1000, height: 500 });
    expect(extent(scenes.map(({ length }) => length))).toEqual([10, 20]);
    expect(extent(balls.map(({ radius }) => radius))).toEqual([10, 20]);
    expect(extent(balls.map(speedOf))).toEqual([200, 400]);
    expect(balls.every(({ mass, radius }) => mass === radius)).toBe(true);
    expect(scenes.some(anyOverlap)).toBe(false);
  });

  test("keeps its energy", () => {
    const session = startSession();
    const energy = energyOf(session);
    session.advanceTo(60_000);
    expect(energyOf(session) / energy).toBeCloseTo(1, 10);
  });
});

test("in Newton's cradle one ball swings out as high as the other began, again and again", () => {
  const session = startSession("cradle");
  const [first, , , , last] = ballsIn(session);
  const energy = energyOf(session);
  session.advanceTo(10_000);
  const highest = [0, 0, 0, 0, 0];
  while (session.now < 14_000) {
    session.advanceTo(session.now + 17);
    ballsIn(session).forEach(({ y }, k) => void (highest[k] = Math.max(highest[k], last.y - y)));
  }
  const shares = highest.map((height) => height / (last.y - first.y));
  expect(Math.min(shares[0], shares[4])).toBeGreaterThan(0.99);
  expect(Math.max(...shares.slice(1, 4))).toBeLessThan(0.001);
  expect(energyOf(session) / energy).toBeCloseTo(1, 3);
});

test.each([5, 40])(
  "a soft cradle with %d balls about swings on, and its strings end up hanging down",
  (count) => {
    const session = startSession("cradle");
    session.send({ type: "adjust", settings: { restitution: 0.95, friction: 0.1 } });
    session.send({ type: "count", count });
    const offsets = Array.from({ length: 80 }, (_, k) => {
      session.advanceTo(4000 + 50 * k);
      return ballsIn(session)[2].x - session.state.strings[2].x;
    });
    expect(Math.abs(mean(offsets))).toBeLessThan(20);
    expect(Math.max(...offsets)).toBeGreaterThan(5);
  },
);

test("a break scatters the rack and keeps the momentum, but for what the cloth takes", () => {
  const session = startSession("billiards");
  const before = totalsOf(session.state).momentumX;
  session.advanceTo(450);
  const { momentumX, momentumY } = totalsOf(session.state);
  expect(ballsIn(session).filter((ball) => speedOf(ball) > 10).length).toBeGreaterThan(8);
  expect(momentumX / (before * Math.exp(-0.4 * session.state.seconds))).toBeCloseTo(1, 4);
  expect(momentumY).toBeCloseTo(0, 6);
  session.advanceTo(20_000);
  expect(Math.max(...ballsIn(session).map(speedOf))).toBeLessThan(1);
});

test.each([1, 2])("the colliding masses count the digits of π, at size %d", (size) => {
  const session = startSession("pi");
  session.send({ type: "adjust", settings: { size } });
  session.advanceTo(30_000);
  expect(session.state.counters.map(({ count, done }) => done && count)).toEqual([3, 31, 314, 3141]);
});
