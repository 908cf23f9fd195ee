import { describe, expect, test } from "vitest";
import { play, playReactions } from "../rules/player.fixture.ts";
import { explainScore } from "../ui/text/analysis.ts";
import { figuresOf } from "../ui/text/results.ts";
import published from "./cases/fitts-sequence.json";
import { adviceOn, analyse, throughput } from "./index.ts";
import { statsOf } from "./metrics.ts";
import { type MouseStyle, PROFILES, playWithMouse } from "./mouse-player.fixture.ts";

test("throughput reproduces MacKenzie and Soukoreff's worked example", () => {
  const result = throughput(
    published.trials.map(([fromX, fromY, toX, toY, x, y, ms]) => ({
      from: { x: fromX, y: fromY },
      to: { x: toX, y: toY },
      select: { x, y },
      ms,
    })),
  );
  for (const name of ["bitsPerSecond", "effectiveAmplitude", "effectiveWidth", "meanMs"] as const) {
    expect(Math.abs(result[name] / published.expect[name] - 1)).toBeLessThan(0.002);
  }
  expect(() => throughput([])).toThrow(/at least 2/);
});

describe("advice", () => {
  test.each([
    [{ overshoot: 350 }, /past the target/],
    [{ overshoot: -350 }, /short of the target/],
    [{ drift: { x: 0, y: -70 } }, /above the centre/],
    [{ drift: { x: 70, y: 0 } }, /right of the centre/],
    [{ leftwardDelayMs: 600 }, /slower going left/],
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
      adviceOn(play({ mode: "custom", length: 5, speed: 0 }, { overshoot: 350, restMs: 600 }).state),
    ).toBeUndefined();
  });
});

test("a sweep that is corrected before the shot still counts as an overshoot", () => {
  const { shots } = play({ mode: "flick" }, { overshoot: 350 }).state;
  const { overshoots, undershoots, offsets } = analyse(shots);
  expect([overshoots / shots.length > 0.8, undershoots]).toEqual([true, 0]);
  expect(offsets.filter(({ x, y }) => Math.hypot(x, y) > 1).length).toBeLessThan(3);
});

describe.each(["grid", "flick", "precision", "fitts", "survival", "custom"])("in %s", (mode) => {
  const profiles = Object.values(PROFILES);
  const runsOf = (styles: MouseStyle[]) =>
    profiles.flatMap((profile, k) =>
      styles.map((style) => playWithMouse({ mode }, { profile, ...style }, k)),
    );

  test("a smooth sweep onto each centre never counts as too long or too short", () => {
    const runs = runsOf([
      { sweepMs: 250 },
      { sweepMs: 120, frameRate: 30 },
      { sweepMs: 600, frameRate: 144 },
    ]);
    for (const run of runs) {
      const { sweeps, overshoots, undershoots } = analyse(run.shots);
      expect([sweeps > 15, overshoots, undershoots, adviceOn(run)]).toEqual([true, 0, 0, undefined]);
    }
  });

  test("tremor, dropped frames and a rare slip earn no advice", () => {
    const shaky = { tremor: 20, unevenInput: true };
    const runs = runsOf([shaky, { ...shaky, sweepMs: 600, frameRate: 30 }, { error: 1.2, errorShare: 0.08 }]);
    expect(runs.map((run) => adviceOn(run)).filter(Boolean)).toEqual([]);
  });

  test.each([
    [1.2, -40, /past the target/],
    [-1.2, 80, /short of the target/],
  ])("an error of %d radii that is corrected %d ms later is named", (error, pauseMs, advice) => {
    const habit = { error, pauseMs, tremor: 20 };
    for (const run of runsOf([
      { ...habit, unevenInput: true },
      { ...habit, errorShare: 0.7, frameRate: 144 },
    ]))
      expect(adviceOn(run)).toMatch(advice);
  });
});

test("an undershoot is seen where the correction follows without a pause", () => {
  const { sweeps, undershoots } = analyse(playWithMouse({ mode: "flick" }, { error: -1.2 }).shots);
  expect(undershoots / sweeps).toBeGreaterThan(0.9);
});

test("a sweep is measured from where the aim was when its target appeared, in that target's widths", () => {
  const restPosition = { x: -6000, y: 0 };
  const { shots } = playWithMouse({ mode: "precision" }, { restPosition });
  const { speeds, overshoots, undershoots } = analyse(shots);
  const rightward = shots.filter(({ to }) => to.x - restPosition.x >= Math.abs(to.y));
  expect([speeds.left, overshoots, undershoots]).toEqual([[], 0, 0]);
  expect(speeds.right).toEqual(
    rightward.map(({ to, ms }): unknown =>
      expect.closeTo(Math.hypot(to.x - restPosition.x, to.y) / 270 / (ms / 1000)),
    ),
  );
});

describe("on a wall that is turned", () => {
  // A quarter turn clockwise puts the wall's bottom on the left.
  const { state } = play({ mode: "grid", device: "touch" }, { drift: { x: 0, y: 90 }, scatter: 20 });

  test("advice, shots and speeds have the screen's directions", () => {
    const [upright, turned] = [analyse(state.shots), analyse(state.shots, () => true)];
    expect(adviceOn(state)).toMatch(/below the centre/);
    expect(adviceOn(state, () => true)).toMatch(/left of the centre/);
    expect(turned.offsets.every(({ x }) => x < 0)).toBe(true);
    const { left, right, up, down } = upright.speeds;
    expect(turned.speeds).toEqual({ left: down, right: up, up: left, down: right });
  });

  test("in mid-run, each shot keeps the direction that it had", () => {
    const { offsets } = analyse(state.shots, (shot) => state.shots.indexOf(shot) >= 40);
    expect(offsets.slice(0, 40).every(({ y }) => y > 0) && offsets.slice(40).every(({ x }) => x < 0)).toBe(
      true,
    );
  });
});

test.each([
  [[], ["9 missed", "0 false starts"], /at least five/, /got away/],
  [
    [50, 300, 280, 1040, 310, 320, 330],
    ["280 ms fastest", "3 missed", "1 false start"],
    /slowest/,
    /got away/,
  ],
  [
    [50, 50, 50, 200, 210, 220, 230, 240, 250],
    ["200 ms fastest", "0 missed", "3 false starts"],
    /slowest/,
    /too early/,
  ],
])("reactions of %j ms give the figures %j", (times, figures, note, advice) => {
  const { state } = playReactions(times);
  expect(figuresOf(state).map(({ value, label }) => `${value} ${label}`)).toEqual(figures);
  expect(explainScore(state)).toMatch(note);
  expect(adviceOn(state)).toMatch(advice);
});

test("the figures of a drill match the simulated player's timing", () => {
  // The player sees a target a frame late, waits 180 ms, sweeps for 250 and settles for 60: 31 frames in all.
  expect(figuresOf(playWithMouse({ mode: "fitts" })).map(({ value }) => value)).toEqual([
    "100%",
    "517 ms",
    "52",
  ]);
});

test.each([
  ["tracking", ["% on target"]],
  ["reaction", ["ms at best", "missed", "false starts"]],
  ["grid", ["% accuracy", "ms per target", "hits"]],
  ["precision", ["% accuracy", "ms per target", "hits", "got away"]],
])("the stats of %s are stored under the keys %j", (mode, keys) => {
  expect(Object.keys(statsOf(play({ mode }).state))).toEqual(keys);
});
