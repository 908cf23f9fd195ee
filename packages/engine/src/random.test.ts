import { expect, test } from "vitest";
import { createRandom, randomDirection, randomFloat, randomIntBelow } from "./index.ts";

/** Pearson's statistic for 16 bins that should be equally full. Chance exceeds 38 once in 1,000 times. */
function chiSquared(bins: number[]) {
  const counts = Array.from({ length: 16 }, (_, k) => bins.filter((bin) => bin === k).length);
  return counts.reduce((sum, count) => sum + (count - bins.length / 16) ** 2 / (bins.length / 16), 0);
}

test("a copy of a generator gives the same numbers as the original", () => {
  const random = createRandom(7);
  const first = randomFloat(random);
  const copy = { ...random };
  const second = randomFloat(random);
  expect(second).not.toBe(first);
  expect(randomFloat(copy)).toBe(second);
});

test("whole numbers are equally likely, along one seed and across neighbouring seeds", () => {
  const random = createRandom(1);
  expect(chiSquared(Array.from({ length: 16_000 }, () => randomIntBelow(random, 16)))).toBeLessThan(38);
  expect(
    chiSquared(Array.from({ length: 16_000 }, (_, s) => randomIntBelow(createRandom(s), 16))),
  ).toBeLessThan(38);
});

test("directions are unit vectors that favour no diagonal", () => {
  const random = createRandom(1);
  const all = Array.from({ length: 16_000 }, () => randomDirection(random));
  expect(Math.hypot(all[0].x, all[0].y)).toBeCloseTo(1, 12);
  expect(chiSquared(all.map(({ x, y }) => Math.floor((Math.atan2(y, x) / Math.PI + 1) * 8)))).toBeLessThan(
    38,
  );
});
