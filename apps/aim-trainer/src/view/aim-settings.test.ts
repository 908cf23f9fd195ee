import { expect, test, vi } from "vitest";
import { aimSettings, centimetresPerTurn, DEFAULT_AIM_SETTINGS, degreesPerCount } from "./aim-settings.ts";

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

test("settings that were stored without the vertical ones and the cross's parts are kept", () => {
  const stored = {
    source: "Valorant",
    sensitivity: 0.4,
    dpi: 1600,
    fieldOfView: 103,
    crosshair: "cross",
    crosshairSize: 20,
    crosshairColour: "#00ff00",
    targetColour: "#00ffff",
  };
  vi.stubGlobal("localStorage", {
    getItem: () => JSON.stringify({ format: 1, value: stored }),
    setItem() {},
  });
  aimSettings.update((settings) => settings);
  expect(aimSettings.get()).toEqual({ ...stored, verticalPercent: 100, invertY: false });
  aimSettings.set(DEFAULT_AIM_SETTINGS);
  vi.unstubAllGlobals();
});
