import { expect, test } from "vitest";
import { centimetresPerTurn, DEFAULT_AIM_SETTINGS, degreesPerCount } from "./aim-settings.ts";

test.each([
  ["Counter-Strike", 1, 51.95],
  ["Apex Legends", 2, 25.98],
  ["Valorant", 0.35, 46.65],
  ["Overwatch", 5, 34.64],
  ["Fortnite, in %", 8, 25.72],
  ["cm/360", 30, 30],
] as const)("%s at %d and 800 DPI turns once in %d cm", (source, sensitivity, cm) => {
  const settings = { ...DEFAULT_AIM_SETTINGS, source, sensitivity };
  expect(centimetresPerTurn(settings)).toBeCloseTo(cm, 2);
  expect((degreesPerCount(settings) * 800 * cm) / 2.54).toBeCloseTo(360, 0);
});
