import { performance } from "node:perf_hooks";
import { expect, test, vi } from "vitest";
import { Backpressure } from "./backpressure.ts";

test("a server asks for batches once it is nearly always at work, and until it is idle half of the time", () => {
  const backpressure = new Backpressure();
  const startMs = performance.now();
  const asked = [0.8, 0.95, 0.6, 0.4, 0.8].map((utilization, second) => {
    vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({ utilization, active: 0, idle: 0 });
    return backpressure.batchMsAt(startMs + 1001 * (second + 1));
  });
  expect(asked).toEqual([0, 40, 40, 0, 0]);
});
