import fc from "fast-check";
import { expect, test } from "vitest";
import { exp, log, pow } from "./index.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const range = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test("exp, log and pow agree with the built-in ones to twelve digits", () => {
  fc.assert(
    fc.property(range(-300, 300), range(1e-200, 1e200), range(0.1, 10), (x, positive, base) => {
      expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12);
      expect(log(positive)).toBeCloseTo(Math.log(positive), 12);
      expect(pow(base, x / 10) / base ** (x / 10)).toBeCloseTo(1, 12);
    }),
    SEEDED,
  );
});

test.each([0, 1, -1, Number.POSITIVE_INFINITY, Number.NaN])("the logarithm of %d is the built-in's", (x) => {
  expect(log(x)).toBe(Math.log(x));
});

test.each([0, 1e9, -1e9, Number.NEGATIVE_INFINITY, Number.NaN])("exp(%d) is the built-in's", (x) => {
  expect(exp(x)).toBe(Math.exp(x));
});
