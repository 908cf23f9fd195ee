import { afterEach, expect, test, vi } from "vitest";
import { today } from "./today.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test.each([
  ["Asia/Seoul", "2026-12-24T14:59Z", "2026-12-24"],
  ["Asia/Seoul", "2026-12-24T15:00Z", "2026-12-25"],
  ["America/Los_Angeles", "2026-12-25T07:59Z", "2026-12-24"],
  ["America/Los_Angeles", "2026-12-25T08:00Z", "2026-12-25"],
])("in %s at %s, today is %s", (zone, now, day) => {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(now);
  expect(today()).toBe(day);
});
