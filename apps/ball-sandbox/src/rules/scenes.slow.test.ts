// The scenes whose physics shows only in many balls over a long time.
import { expect, test } from "vitest";
import { BINS, NECK_Y } from "./grain-scenes.ts";
import { speedHistogramOf } from "./measurements.ts";
import { ballsIn, mean, speedOf, startSession } from "./sandbox.fixture.ts";
import { type Ball, TINT } from "./scene-data.ts";

const temperatureOf = (balls: Ball[]) => mean(balls.map((ball) => (ball.mass * speedOf(ball) ** 2) / 2));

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
