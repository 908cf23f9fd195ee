import { createRandom } from "@carom/engine";
import { expect, test } from "vitest";
import { Line, type LineQuality } from "./line.ts";
import { Scheduler } from "./scheduler.ts";

/** Sends a number every `everyMs`, and gives what arrived with how long it took. */
async function carry(quality: LineQuality, count: number, everyMs: number, stallMs = 0) {
  const scheduler = new Scheduler();
  const line = new Line(scheduler, createRandom(1), quality);
  const arrivals: { k: number; tookMs: number }[] = [];
  for (let n = 0; n < count; n++)
    scheduler.after(n * everyMs, () =>
      line.send(n, (k) => arrivals.push({ k, tookMs: scheduler.now - k * everyMs })),
    );
  scheduler.after(1, () => line.stall(stallMs));
  await scheduler.run(Infinity, () => arrivals.length === count);
  return { line, order: arrivals.map(({ k }) => k), delays: arrivals.map(({ tookMs }) => tookMs) };
}

test("messages keep their order, however late some are", async () => {
  const { order, line } = await carry({ delayMs: 50, jitterMs: 40, lateShare: 0.3, lateMs: 250 }, 10, 1);
  expect([order, line.messages, line.bytes]).toEqual([[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 10, 10]);
});

test("delays keep within the jitter, but for the late share", async () => {
  const { delays } = await carry({ delayMs: 100, jitterMs: 20, lateShare: 0.05, lateMs: 250 }, 2000, 500);
  expect(delays.every((ms) => Math.abs(ms - 100) <= 20 || Math.abs(ms - 350) <= 20)).toBe(true);
  expect(delays.filter((ms) => ms > 120).length / 2000).toBeCloseTo(0.05, 1);
});

test("a stall holds what is on its way too", async () => {
  expect((await carry({ delayMs: 10 }, 3, 400, 499)).delays).toEqual([500, 100, 10]);
});
