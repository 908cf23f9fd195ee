import { expect, test } from "vitest";
import { open } from "./gas.fixture.ts";
import { setupOf } from "./gas.ts";
import { readingsOf } from "./gauge.ts";
import { isAtEndStop } from "./piston.ts";

test("there is no pressure until a particle hits a wall, however hot the gas is", () => {
  const { gas, runUntil } = open({ light: 1, heavy: 0 });
  const [handle] = gas.world.discs.handle;
  gas.world.setDisc(handle, { x: 15, y: 20, vx: 1, vy: 0 });
  runUntil(() => gas.gauge.samples.length >= 10);
  expect(readingsOf(gas).pressureMnPerM).toBe(0);
  expect(readingsOf(gas).temperatureK).toBeCloseTo(240.5, 0);
});

test("the pump adds and removes one kind, at the gas's temperature", () => {
  const { gas, send } = open({ temperatureK: 500, heavy: 0 });
  expect(readingsOf(gas).kindTemperaturesK.heavy).toBeUndefined();
  send({ type: "count", kind: "heavy", count: 250 });
  for (const kelvin of Object.values(readingsOf(gas).kindTemperaturesK)) expect(kelvin).toBeCloseTo(500);
  send({ type: "count", kind: "light", count: 50 });
  expect(gas.world.discs.count).toBe(300);
  expect(readingsOf(gas).temperatureK).toBeCloseTo(500);
});

test("no particle gets past a piston that is thrown in and out", () => {
  const { gas, send, runUntil } = open({ diameterNm: 1.3, hold: "temperature" });
  for (const areaNm2 of [500, 2500, 500]) {
    send({ type: "area", areaNm2 });
    runUntil(() => gas.piston.areaNm2 === areaNm2);
    const { count, x, y } = gas.world.discs;
    expect(
      [...x.subarray(0, count)].filter((at, row) => at < 0 || at > areaNm2 / 40 || y[row] < 0 || y[row] > 40),
    ).toEqual([]);
  }
});

test("particles that would not fit are refused, and a hot gas stops the piston", () => {
  const { gas, events, send, runUntil } = open({ light: 400, temperatureK: 1400 });
  expect(send({ type: "diameter", diameterNm: 2 })).toBe(false);
  send({ type: "area", areaNm2: 500, isDragged: true });
  runUntil(() => events.length > 0);
  expect(events).toEqual([{ type: "overheated" }]);
  expect(setupOf(gas).areaNm2).toBeGreaterThan(1000);
});

test("holding the area stops a piston that is under way", () => {
  const { gas, send, record } = open({ light: 40, heavy: 0 });
  send({ type: "area", areaNm2: 600 });
  send({ type: "hold", hold: "volume" });
  expect(record().areaNm2).toBeCloseTo(1200);
  expect(isAtEndStop(gas, 1200)).toBe(false);
});

test("a load that is too heavy pushes the piston to its stop", () => {
  const { gas, send, record } = open({ light: 40, heavy: 0 });
  send({ type: "load", loadMnPerM: 3 });
  expect(isAtEndStop(gas, record().areaNm2)).toBe(true);
});

test("a change to the gas ends a measurement", () => {
  const { gas, send } = open();
  send({ type: "measure" });
  send({ type: "temperature", temperatureK: 400 });
  expect(gas.isMeasuring).toBe(false);
});
