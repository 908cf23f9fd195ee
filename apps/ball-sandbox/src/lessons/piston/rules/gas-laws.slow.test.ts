import { describe, expect, test } from "vitest";
import { open } from "./gas.fixture.ts";
import { type Gas, particleCount } from "./gas.ts";
import { coveredAreaNm2, type Setup } from "./setup.ts";

const coverageOf = (gas: Gas) => coveredAreaNm2(particleCount(gas), gas.diameterNm) / gas.piston.areaNm2;

function expectWithin(percent: number, value: number, expected: number) {
  expect(Math.abs((100 * value) / expected - 100)).toBeLessThan(percent);
}

describe("a gas that covers under 1% of the box", () => {
  test.each<Partial<Setup>>([
    {},
    { areaNm2: 500 },
    { light: 700, heavy: 100, diameterNm: 0.135 },
    { light: 0, heavy: 100, temperatureK: 100 },
  ])("gives PA = NkT within 3 per cent: %o", (setup) => {
    const { gas, record } = open(setup);
    expect(coverageOf(gas)).toBeLessThan(0.01);
    expectWithin(3, record().compressibility, 1);
  });

  test("keeps T × A within 5% when it is squeezed slowly with no heating", () => {
    const { gas, send, record } = open();
    send({ type: "area", areaNm2: 600 });
    const { temperatureK, areaNm2 } = record();
    expect(coverageOf(gas)).toBeLessThan(0.01);
    expect(areaNm2).toBeCloseTo(600);
    expectWithin(5, temperatureK * areaNm2, 300 * 1200);
  });

  test("ends hotter than that when it is squeezed fast", () => {
    const { send, record } = open({ areaNm2: 2000 });
    send({ type: "area", areaNm2: 1000, isDragged: true });
    expect(record().temperatureK).toBeGreaterThan(1.05 * 600);
  });

  test("follows Boyle's law while its temperature is held", () => {
    const { send, record } = open({ hold: "temperature" });
    const before = record();
    send({ type: "area", areaNm2: 600 });
    const after = record();
    expect(after.temperatureK).toBeCloseTo(300);
    expectWithin(3, after.pressureMnPerM, 2 * before.pressureMnPerM);
  });

  test("follows Charles's law while its pressure is held", () => {
    const { gas, send, record } = open({ areaNm2: 1000 });
    send({ type: "hold", hold: "pressure" });
    send({ type: "temperature", temperatureK: 600 });
    const { pressureMnPerM, areaNm2, temperatureK } = record();
    expect(temperatureK).toBeCloseTo(600);
    expectWithin(3, pressureMnPerM, gas.piston.loadMnPerM!);
    expectWithin(4, areaNm2, 2000);
  });

  test("doubles its pressure with its temperature while its area is held", () => {
    const { send, record } = open({ hold: "volume" });
    const before = record();
    expect(send({ type: "area", areaNm2: 600 })).toBe(false);
    send({ type: "temperature", temperatureK: 600 });
    expectWithin(3, record().pressureMnPerM, 2 * before.pressureMnPerM);
  });
});

// D. Henderson, "A simple equation of state for hard discs", Molecular Physics 30 (1975), 971.
// It is for a gas with no walls. Walls add to the pressure, by less the more particles there are.
test.each([0.3, 0.4, 0.5])(
  "a gas that covers %d of the box follows Henderson's equation within 3 per cent",
  (coverage) => {
    const [light, areaNm2] = [4000, 1600];
    const diameterNm = Math.sqrt((4 * coverage * areaNm2) / (Math.PI * light));
    const { record } = open({ light, heavy: 0, areaNm2, diameterNm });
    expectWithin(3, record().compressibility, (1 + coverage ** 2 / 8) / (1 - coverage) ** 2);
  },
);
