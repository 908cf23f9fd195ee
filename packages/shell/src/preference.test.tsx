// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { useState } from "react";
import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { NumberField, Preference } from "./index.ts";

afterEach(cleanup);

test.each([
  ['{"format":1,"value":0.35}', 0.35],
  ['{"format":1,"value":"loud"}', 1],
  ['{"format":2,"value":0.35}', 1],
  ['{"form', 1],
])("a preference stored as %s reads as %d", (stored, value) => {
  localStorage.setItem("carom:volume", stored);
  expect(new Preference("volume", v.number(), 1).get()).toBe(value);
});

function typed(value: string) {
  const onChange = vi.fn();
  render(<NumberField label="Speed" min={0.1} max={8} step={0.1} value={2} onChange={onChange} />);
  fireEvent.change(screen.getByLabelText("Speed"), { target: { value } });
  return onChange;
}

test.each(["0.35", "0,35", " .35 "])("%j typed as a number is 0.35", (text) => {
  expect(typed(text)).toHaveBeenCalledExactlyOnceWith(0.35);
});

test.each(["", "fast", "9", "1,2,3", "0x2"])("%j is refused with the range, and the number stays", (text) => {
  expect(typed(text)).not.toHaveBeenCalled();
  expect(screen.getByRole("alert").textContent).toBe("Type a number from 0.1 to 8. It is still 2.");
});

test("the digits on the way to a number that is refused are taken back", () => {
  function Field() {
    const [value, setValue] = useState(0.35);
    return <NumberField label="Sensitivity" min={0.001} max={500} value={value} onChange={setValue} />;
  }
  render(<Field />);
  for (const value of ["6", "60", "600"])
    fireEvent.change(screen.getByLabelText("Sensitivity"), { target: { value } });
  expect(screen.getByRole("alert").textContent).toContain("It is still 0.35.");
});

test("a preference follows other tabs, and a change keeps what they have changed unheard", () => {
  const gear = new Preference("gear", v.record(v.string(), v.number()), {});
  const setElsewhere = (value: object) =>
    localStorage.setItem("carom:gear", JSON.stringify({ format: 1, value }));
  setElsewhere({ sensitivity: 2 });
  dispatchEvent(new StorageEvent("storage", { key: "carom:gear" }));
  expect(gear.get()).toEqual({ sensitivity: 2 });
  setElsewhere({ sensitivity: 3 });
  gear.update((now) => ({ ...now, crosshair: 1 }));
  expect(gear.get()).toEqual({ sensitivity: 3, crosshair: 1 });
});
