import { createRandom, Session } from "@carom/engine";
import { describe, expect, test } from "vitest";
import { FULL_TURN } from "../rules/angles.ts";
import { positionAt, rules } from "../rules/index.ts";
import { gaussian, simulate } from "./simulated-player.fixture.ts";
import { trackingLessonOf } from "./tracking-lesson.ts";

interface Style {
  lagMs?: number;
  /** The standard deviation of a slow wobble, in radii. */
  wobble?: number;
  frameMs?: number;
  fires?: boolean;
  /** A finger is lifted between these times. */
  liftedMs?: [number, number];
  offsetX?: number;
}

/** Follows the target as it was `lagMs` before the frame on screen. */
function track(setup: object, style: Style = {}, seed = 1) {
  const { lagMs = 0, wobble = 0, frameMs = 1000 / 60, fires = true, liftedMs = [0, 0], offsetX = 0 } = style;
  const session = new Session(rules, setup, seed);
  const { state } = session;
  const random = createRandom(seed);
  let [noiseX, noiseY] = [0, 0];
  for (let frame = 1; !session.status.over; frame++) {
    const seen = session.now;
    session.advanceTo(frame * frameMs);
    const [target] = state.targets;
    if (seen >= liftedMs[0] && seen < liftedMs[1]) {
      if (state.aim) session.send({ type: "lift" });
      continue;
    }
    const { x, y } = positionAt(target, Math.max(target.shownMs, seen - lagMs));
    [noiseX, noiseY] = [noiseX, noiseY].map(
      (noise) => 0.8 * noise + 0.6 * wobble * target.radius * gaussian(random),
    );
    const type = fires && state.trigger?.isHeld === false ? "shoot" : "aim";
    session.send({ type, x: Math.round(x + noiseX + offsetX), y: Math.round(y + noiseY), seen });
  }
  return trackingLessonOf(state)!;
}

describe.each([
  { mode: "tracking" },
  { mode: "tracking", device: "touch" },
  { mode: "smooth-tracking" },
  { mode: "reactive-tracking" },
])("in %o", (setup) => {
  test.each([-80, 35, 120, 260])("a lag of %i ms is recovered within 15 ms, through wobble", (lagMs) => {
    const frameMs = lagMs === 35 ? 1000 / 30 : undefined;
    expect(Math.abs(track(setup, { lagMs, wobble: 0.5, frameMs }, lagMs).lagMs! - lagMs)).toBeLessThanOrEqual(
      15,
    );
  });

  test("a faultless player gets no advice, no lag and a flat chart", () => {
    const { advice, lagMs, recoveryMs, errors } = track(setup);
    expect([advice, lagMs]).toEqual([undefined, 0]);
    expect(recoveryMs).toBeLessThan(25);
    expect(Math.max(...errors.map((error) => error ?? 0))).toBeLessThan(0.01);
  });

  test("a late player is told so, and takes about their lag to recover from a reversal", () => {
    const { advice, recoveryMs } = track(setup, { lagMs: 200 });
    expect(advice).toBe("behind");
    expect(recoveryMs).toBeGreaterThanOrEqual(190);
    expect(recoveryMs).toBeLessThan(240);
  });
});

test("the advice tells running ahead, wobbling and not firing apart", () => {
  const setup = { mode: "smooth-tracking" };
  expect(track(setup, { lagMs: -120 }).advice).toBe("ahead");
  expect(track(setup, { wobble: 0.9 }).advice).toBe("unsteady");
  expect(track(setup, { fires: false }).advice).toBe("notFiring");
});

test("a player who keeps going after a reversal recovers more slowly the slower they react", () => {
  const [slow, fast] = [400, 160].map(
    (reactionMs) =>
      trackingLessonOf(simulate({ mode: "reactive-tracking" }, { reactionMs, error: 0.08 }).state)!,
  );
  expect(slow.advice).toBe("slowRecovery");
  expect(slow.recoveryMs! - fast.recoveryMs!).toBeGreaterThan(150);
});

test("a whole turn away from the target is on it", () => {
  const { lagMs, advice } = track({ mode: "smooth-tracking" }, { offsetX: FULL_TURN });
  expect([lagMs, advice]).toEqual([0, undefined]);
});

test("a lifted finger leaves a gap in the chart, and doesn't change the lag", () => {
  const { errors, timesMs, lagMs } = track(
    { mode: "tracking", device: "touch" },
    { lagMs: 60, liftedMs: [9000, 15_000] },
  );
  expect(errors[timesMs.indexOf(12_100)]).toBeNull();
  expect(lagMs).toBe(60);
});

test("an aim that doesn't follow the target has no lag and no advice", () => {
  const session = new Session(rules, { mode: "tracking" }, 1);
  for (let ms = 0; !session.status.over; ms += 16) {
    session.advanceTo(ms);
    session.send({ type: "aim", x: Math.round(2000 * Math.sin(ms / 170)), y: 0 });
  }
  expect(trackingLessonOf(session.state)).toMatchObject({
    lagMs: undefined,
    recoveryMs: undefined,
    advice: undefined,
  });
});

test("a drill that is not tracking has no lesson", () => {
  const { state } = simulate({ mode: "fast-switching" }, { reactionMs: 200, error: 0.1 });
  expect(trackingLessonOf(state)).toBeUndefined();
});
