// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { startSession } from "../rules/sandbox.fixture.ts";
import { histogramCsvOf, totalsCsvOf } from "./measurement-csv.ts";
import { MeasurementLog } from "./measurement-log.ts";
import { SlowdownMeter } from "./slowdown-meter.ts";

test("the CSV holds what is plotted, and none of what was rewound", () => {
  const session = startSession("gas");
  const measurementLog = new MeasurementLog();
  for (let k = 0; k <= 60; k++) {
    measurementLog.record(session.state, false);
    session.send({ type: "step" });
  }
  while (session.state.ticks > 30) session.send({ type: "rewind" });
  measurementLog.record(session.state, false);
  const rowsOf = (csv: string) =>
    csv
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => line.split(",").map(Number));
  const totals = rowsOf(totalsCsvOf(measurementLog.samples));
  expect(totals.map(([seconds]) => seconds)).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5]);
  for (const row of totals) expect(row[3]).toBeCloseTo((800 * 110 ** 2) / 2, 3);
  for (const column of [2, 3]) {
    expect(
      rowsOf(histogramCsvOf(measurementLog.histogram)).reduce((sum, row) => sum + row[column], 0),
    ).toBeCloseTo(1, 2);
  }
});

test("a slowdown is reported after two slow seconds, until the machine keeps up again", () => {
  const { state } = startSession();
  const meter = new SlowdownMeter();
  const shares = [0, 1, 0.5, 0.5, 0.9, 1].map((seconds, k) => {
    state.seconds += seconds;
    meter.record(state, 1000 * k);
    return meter.share?.toFixed(1);
  });
  expect(shares).toEqual([undefined, undefined, undefined, "0.5", "0.9", undefined]);
});
