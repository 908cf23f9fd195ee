import { describe, expect, test } from "vitest";
import { play } from "../rules/player.fixture.ts";
import published from "./cases/fitts-sequence.json";
import { adviceOn, analyse, throughput } from "./index.ts";

test("throughput reproduces MacKenzie and Soukoreff's worked example", () => {
  const found = throughput(
    published.trials.map(([fromX, fromY, toX, toY, x, y, ms]) => ({
      from: { x: fromX, y: fromY },
      to: { x: toX, y: toY },
      select: { x, y },
      ms,
    })),
  );
  for (const name of ["bitsPerSecond", "effectiveAmplitude", "effectiveWidth", "meanMs"] as const) {
    expect(Math.abs(found[name] / published.expect[name] - 1)).toBeLessThan(0.002);
  }
  expect(() => throughput([])).toThrow(/at least 2/);
});

describe("advice", () => {
  test.each([
    [{ sweep: 350 }, /past the target/],
    [{ sweep: -350 }, /short of the target/],
    [{ drift: { x: 0, y: -70 } }, /above the centre/],
    [{ drift: { x: 70, y: 0 } }, /right of the centre/],
    [{ leftMs: 600 }, /slower going left/],
    [{ scatter: 400 }, /slow down/],
  ])("names the habit of a player with %j", (habit, advice) => {
    expect(adviceOn(play({ mode: "grid" }, habit).state)).toMatch(advice);
  });

  test("is not given to a player without a habit, nor on a few shots", () => {
    expect(
      Array.from({ length: 20 }, (_, seed) => adviceOn(play({ mode: "grid" }, {}, seed).state)).filter(
        Boolean,
      ),
    ).toEqual([]);
    expect(
      adviceOn(play({ mode: "custom", length: 5, speed: 0 }, { sweep: 350, restMs: 600 }).state),
    ).toBeUndefined();
  });
});

test("a sweep that is corrected before the shot still counts as an overshoot", () => {
  const { shots } = play({ mode: "flick" }, { sweep: 350 }).state;
  const { overshoots, undershoots, offsets } = analyse(shots);
  expect([overshoots / shots.length > 0.8, undershoots]).toEqual([true, 0]);
  expect(offsets.filter(({ x, y }) => Math.hypot(x, y) > 1).length).toBeLessThan(3);
});
