import { expect, test } from "vitest";
import { centimetresPerTurn, degreesPerCount, USUAL_GEAR } from "./gear.ts";

test.each([
  ["Counter-Strike", 1, 51.95],
  ["Apex Legends", 2, 25.98],
  ["Valorant", 0.35, 46.65],
  ["Overwatch", 5, 34.64],
  ["Fortnite, in %", 8, 25.72],
  ["cm/360", 30, 30],
] as const)("%s at %d and 800 DPI turns once in %d cm", (source, sensitivity, cm) => {
  const gear = { ...USUAL_GEAR, source, sensitivity };
  expect(centimetresPerTurn(gear)).toBeCloseTo(cm, 2);
  expect((degreesPerCount(gear) * 800 * cm) / 2.54).toBeCloseTo(360, 0);
});
