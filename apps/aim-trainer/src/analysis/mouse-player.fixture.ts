import { createRandom, distance, randomFloat, Session } from "@carom/engine";
import type { Point } from "@carom/physics";
import { positionAt, rules } from "../rules/index.ts";

/** Easing curves: the share of the distance covered, given the share of the time elapsed. */
export const PROFILES = {
  "minimum jerk": (t: number) => t ** 3 * (10 - 15 * t + 6 * t * t),
  "quadratic ease-out": (t: number) => 1 - (1 - t) ** 2,
  "cubic ease-out": (t: number) => 1 - (1 - t) ** 3,
  "exponential ease-out": (t: number) => (1 - 2 ** (-10 * t)) / (1 - 2 ** -10),
};

const DEFAULT_STYLE = {
  profile: PROFILES["minimum jerk"],
  sweepMs: 250,
  frameRate: 60,
  /** The amplitude of a tremor at about 9 Hz, in wall units. */
  tremor: 0,
  /** How far past the centre the first movement ends, in radii, and in which share of the sweeps. */
  error: 0,
  errorShare: 1,
  /** The wait before the correction. Below zero, it begins before the first movement is over. */
  pauseMs: 0,
  /** Whether frames are dropped and the mouse reports only every 8 ms. */
  unevenInput: false,
  /** Where the aim goes while there is no target. */
  restPosition: undefined as Point | undefined,
};
export type MouseStyle = Partial<typeof DEFAULT_STYLE>;

const [REACTION_MS, CORRECTION_MS, SETTLE_MS] = [180, 160, 60];

/** Plays a drill with simulated human mouse movement. The path is downsampled as `AimController` does it. */
export function playWithMouse(setup: object, style: MouseStyle = {}, seed = 1) {
  const { profile, sweepMs, frameRate, tremor, error, errorShare, pauseMs, unevenInput, restPosition } = {
    ...DEFAULT_STYLE,
    ...style,
  };
  const session = new Session(rules, setup, seed);
  const { state } = session;
  const random = createRandom(seed + 1000);
  const progressOf = (curve: typeof profile, ms: number, lengthMs: number) =>
    curve(Math.min(1, Math.max(0, ms / lengthMs)));
  let [clockMs, sentMs] = [0, -Infinity];
  let aim: Point = { x: 0, y: 0 };

  /** Moves the aim along `aimAt`, frame by frame, for `lengthMs`. */
  function move(lengthMs: number, aimAt: (ms: number) => Point) {
    for (const startMs = clockMs; clockMs < startMs + lengthMs && !session.status.over; ) {
      clockMs += ((unevenInput && randomFloat(random) < 0.1 ? 2 : 1) * 1000) / frameRate;
      const ms = unevenInput ? clockMs - (clockMs % 8) : clockMs;
      const { x, y } = aimAt(ms - startMs);
      aim = { x: Math.round(x + tremor * Math.sin(ms / 17)), y: Math.round(y + tremor * Math.sin(ms / 19)) };
      // The view sends the aim before the frame's steps, so it carries the previous frame's time.
      if (session.now - sentMs >= 15 && state.aim && distance(aim, state.aim) >= 4) {
        sentMs = session.now;
        session.send({ type: "aim", ...aim });
      }
      session.advanceTo(clockMs);
    }
  }

  while (!session.status.over && clockMs < 60_000) {
    const [from, target] = [aim, state.targets.at(0)];
    if (!target) {
      move(1, () => restPosition ?? from);
      continue;
    }
    const errorDistance = randomFloat(random) < errorShare ? error * target.radius : 0;
    const stretch = errorDistance / Math.max(target.radius, distance(from, target));
    const correctionAt = REACTION_MS + sweepMs + pauseMs;
    move((errorDistance ? correctionAt + CORRECTION_MS : REACTION_MS + sweepMs) + SETTLE_MS, (ms) => {
      const to = positionAt(target, session.now);
      const share =
        (1 + stretch) * progressOf(profile, ms - REACTION_MS, sweepMs) -
        stretch * progressOf(PROFILES["minimum jerk"], ms - correctionAt, CORRECTION_MS);
      return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    });
    session.send({ type: "shoot", ...aim });
  }
  return session.state;
}
