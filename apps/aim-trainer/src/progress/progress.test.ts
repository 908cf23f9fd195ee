import { createRandom } from "@carom/engine";
import { afterEach, expect, test, vi } from "vitest";
import { SENSITIVITY_KEY } from "../analysis/metrics.ts";
import { gaussian } from "../analysis/simulated-player.fixture.ts";
import { SKILL_MODES } from "../rules/boards.ts";
import { dailyMediansOf, sensitivityChangesOf, weakestSkillOf } from "./progress.ts";
import { RANK_THRESHOLDS } from "./ranks.ts";
import { runOn } from "./runs.fixture.ts";
import { trendOf } from "./trend.ts";

const JANUARY_1 = Date.UTC(2026, 0, 1) / 86_400_000;

afterEach(() => vi.unstubAllEnvs());

test.each(["Asia/Seoul", "America/Los_Angeles"])(
  "a day's median is of the player's own day in %s",
  (zone) => {
    vi.stubEnv("TZ", zone);
    const runs = [
      runOn("grid", 10, 1, { hour: 0 }),
      runOn("grid", 900, 1),
      runOn("grid", 30, 1, { hour: 23 }),
      runOn("grid", 7, 3),
    ];
    expect(dailyMediansOf(runs)).toEqual([
      { day: JANUARY_1, score: 30 },
      { day: JANUARY_1 + 2, score: 7 },
    ]);
  },
);

test("a change of sensitivity is marked on its day, but rounding and runs without one are not", () => {
  const runs = [30, 30.02, undefined, 40, 40, 30].map((cm, k) =>
    runOn("grid", 1, k + 1, { stats: cm ? { [SENSITIVITY_KEY]: cm } : {} }),
  );
  expect(sensitivityChangesOf(runs)).toEqual([
    { day: JANUARY_1 + 3, cmPerTurn: 40 },
    { day: JANUARY_1 + 5, cmPerTurn: 30 },
  ]);
});

test("the weakest skill goes by rank and not by score, once all six are played", () => {
  const runs = SKILL_MODES.map((skill) =>
    runOn(skill, RANK_THRESHOLDS[skill][skill === "fast-switching" ? 1 : 2]),
  );
  expect(weakestSkillOf(runs)).toBe("fast-switching");
  expect(weakestSkillOf(runs.slice(1))).toBeUndefined();
});

/** Twenty days of scores round 1,000, with a standard deviation of 50. */
function trendsOf(perDay: number) {
  return Array.from({ length: 400 }, (_, seed) => {
    const random = createRandom(seed);
    return trendOf(
      Array.from({ length: 20 }, (__, day) => ({ day, score: 1000 + perDay * day + 50 * gaussian(random) })),
    );
  });
}

test("noise passes for a trend about once in twenty, and a real rise is nearly always seen", () => {
  expect(trendsOf(0).filter(({ code }) => code !== "noise").length).toBeLessThan(0.07 * 400);
  expect(trendsOf(10).filter(({ code }) => code === "better").length).toBeGreaterThan(0.95 * 400);
});

test("a trend needs five days, goes by dates, and knows that a lower time is better", () => {
  const medians = [0, 2, 4, 14, 28].map((day) => ({ day, score: 300 - day }));
  expect(trendOf(medians.slice(0, 3))).toEqual({ code: "tooFewDays", missing: 2 });
  expect(trendOf(medians)).toEqual({ code: "worse", days: 5, perWeek: 7 });
  expect(trendOf(medians, true).code).toBe("better");
});
