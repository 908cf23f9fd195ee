import { contains } from "@carom/physics";
import { describe, expect, test } from "vitest";
import { BINS, NECK_Y } from "./grain-scenes.ts";
import { speedHistogramOf, totalsOf } from "./measurements.ts";
import { anyOverlap, ballsIn, energyOf, mean, speedOf, startSession } from "./sandbox.fixture.ts";
import { type Ball, SCENE_IDS, TINT } from "./scene-data.ts";

const temperatureOf = (balls: Ball[]) => mean(balls.map((ball) => (ball.mass * speedOf(ball) ** 2) / 2));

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

test("the ideal gas goes from one speed to the Maxwell–Boltzmann curve", () => {
  const session = startSession("gas");
  /** The largest gap between the counted and the predicted share below any speed. */
  const largestGap = () => {
    const { measured, predicted } = speedHistogramOf(session.state, 14);
    let gap = 0;
    return Math.max(...measured.map((share, bin) => Math.abs((gap += share - predicted[bin]))));
  };
  expect(largestGap()).toBeGreaterThan(0.3);
  session.advanceTo(6000);
  expect(largestGap()).toBeLessThan(0.05);
  // In two dimensions the mean speed is √π / 2 of the root mean square.
  expect(mean(ballsIn(session).map(speedOf)) / 110).toBeCloseTo(Math.sqrt(Math.PI) / 2, 1);
});

test("two gases mix, and come to the same temperature", () => {
  const session = startSession("mixing");
  const gas = (tint: number) => ballsIn(session).filter((ball) => ball.tint === tint);
  const shareLeft = (tint: number) => mean(gas(tint).map(({ x }) => Number(x < 500)));
  const temperatureRatio = () => temperatureOf(gas(TINT.orange)) / temperatureOf(gas(TINT.teal));
  expect([shareLeft(TINT.teal), shareLeft(TINT.orange)]).toEqual([1, 0]);
  expect(temperatureRatio()).toBeGreaterThan(25);
  session.advanceTo(90_000);
  expect(Math.abs(shareLeft(TINT.teal) - shareLeft(TINT.orange))).toBeLessThan(0.2);
  expect(Math.abs(Math.log(temperatureRatio()))).toBeLessThan(0.3);
});

test("the Brownian grain wanders, with the mean energy of a small ball", () => {
  const session = startSession("brownian");
  const path = Array.from({ length: 400 }, (_, k) => {
    session.advanceTo(250 * (k + 1));
    return ballsIn(session)[0];
  });
  expect(Math.abs(temperatureOf(path) / temperatureOf(ballsIn(session).slice(1)) - 1)).toBeLessThan(0.2);
  // A random walk's squared distance grows with time, where a flight's would with its square.
  const meanSquaredDistance = (lag: number) =>
    mean(path.slice(lag).map(({ x, y }, k) => (x - path[k].x) ** 2 + (y - path[k].y) ** 2));
  expect(meanSquaredDistance(16) / meanSquaredDistance(4)).toBeGreaterThan(2.5);
  expect(meanSquaredDistance(16) / meanSquaredDistance(4)).toBeLessThan(7);
});

test.each([1, 2])("the Galton board fills its bins in a bell curve (seed %d)", (seed) => {
  const session = startSession("galton", seed);
  session.advanceTo(30_000);
  const balls = ballsIn(session);
  expect(balls.filter(({ y }) => y < BINS.top).length).toBeLessThan(5);
  const offsets = balls.map(({ x }) => x - 300);
  const deviation = Math.sqrt(mean(offsets.map((offset) => offset ** 2)));
  const shareWithin = (deviations: number) =>
    mean(offsets.map((x) => Number(Math.abs(x) < deviations * deviation)));
  expect(Math.abs(mean(offsets))).toBeLessThan(deviation / 5);
  // An even spread would have 58% and 100%.
  expect(Math.abs(shareWithin(1) - 0.68)).toBeLessThan(0.08);
  expect(Math.abs(shareWithin(2) - 0.95)).toBeLessThan(0.03);
});

test("the hourglass runs as fast when it is a third full as when it is full, and runs out", () => {
  const session = startSession("hourglass");
  const above = () => ballsIn(session).filter(({ y }) => y < NECK_Y).length;
  const secondsAt = (left: number) => {
    while (above() > left && session.now < 60_000) session.advanceTo(session.now + 100);
    return session.now / 1000;
  };
  const [a, b, c, d, end] = [1550, 1150, 700, 300, 0].map(secondsAt);
  // Water would take 1.4 times as long for the later part, or more.
  expect(Math.abs((d - c) / (b - a) - 1)).toBeLessThan(0.15);
  expect(end).toBeLessThan(40);
});

test.each([1, 2])("the colliding masses count the digits of π, at size %d", (size) => {
  const session = startSession("pi");
  session.send({ type: "adjust", settings: { size } });
  session.advanceTo(30_000);
  expect(session.state.counters.map(({ count, done }) => done && count)).toEqual([3, 31, 314, 3141]);
});
