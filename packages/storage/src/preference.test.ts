// @vitest-environment happy-dom
import * as v from "valibot";
import { expect, test } from "vitest";
import { Preference } from "./preference.ts";

test.each([
  ['{"format":1,"value":0.35}', 0.35],
  ['{"format":1,"value":"loud"}', 1],
  ['{"format":2,"value":0.35}', 1],
  ['{"form', 1],
])("a preference stored as %s reads as %d", (stored, value) => {
  localStorage.setItem("carom:volume", stored);
  expect(new Preference("volume", v.number(), 1).get()).toBe(value);
});

test("a preference follows other tabs, and a change keeps what they have changed unheard", () => {
  const aim = new Preference("aim", v.record(v.string(), v.number()), {});
  const setElsewhere = (value: object) =>
    localStorage.setItem("carom:aim", JSON.stringify({ format: 1, value }));
  setElsewhere({ sensitivity: 2 });
  dispatchEvent(new StorageEvent("storage", { key: "carom:aim" }));
  expect(aim.get()).toEqual({ sensitivity: 2 });
  setElsewhere({ sensitivity: 3 });
  aim.update((now) => ({ ...now, crosshair: 1 }));
  expect(aim.get()).toEqual({ sensitivity: 3, crosshair: 1 });
});
