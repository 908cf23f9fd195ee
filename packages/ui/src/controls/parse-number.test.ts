import { expect, test } from "vitest";
import { parseNumber } from "./parse-number.ts";

test.each([
  [" 0,35 ", 0.35],
  ["−2.5", -2.5],
  ["1 000", 1000],
  ["1.250", 1.25],
  ["1e3", 1000],
  ["1,234.567", 1234.567],
  ["1.234,567", 1234.567],
  ["1'234.5", 1234.5],
  ["0.0000001", 1e-7],
  ["12,34.5", "Type a number from -10 to 5,000."],
  ["1,250", "Type 1250 or 1.250, whichever you mean."],
  ["", "Type a number from -10 to 5,000."],
  ["0x10", "Type a number from -10 to 5,000."],
  ["5001", "Type a number from -10 to 5,000."],
])("%j reads as %j", (text, read) => {
  expect(parseNumber(text, { min: -10, max: 5000 })).toBe(read);
});

test("a field of whole numbers takes grouped thousands, and no fractions", () => {
  const read = (text: string) => parseNumber(text, { min: 0, max: 1e5, whole: true });
  expect(["20,000", "20.000", "2.5"].map(read)).toEqual([20_000, 20_000, expect.stringContaining("whole")]);
});
