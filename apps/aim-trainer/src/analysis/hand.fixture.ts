import { createRandom, distance, Session, uniform } from "@carom/engine";
import type { Point } from "@carom/physics";
import { placeAt, rules } from "../rules/index.ts";

/** The share of a movement that is done, by the share of its time. */
export const PROFILES = {
  "minimum jerk": (t: number) => t ** 3 * (10 - 15 * t + 6 * t * t),
  "quadratic ease-out": (t: number) => 1 - (1 - t) ** 2,
  "cubic ease-out": (t: number) => 1 - (1 - t) ** 3,
  "exponential ease-out": (t: number) => (1 - 2 ** (-10 * t)) / (1 - 2 ** -10),
};

const USUAL = {
  profile: PROFILES["minimum jerk"],
  sweepMs: 250,
  rate: 60,
  /** The height of a shake at about 9 Hz, in wall units. */
  tremor: 0,
  /** How far past the centre the first movement ends, in radii, and in which share of the sweeps. */
  error: 0,
  errorShare: 1,
  /** The wait before the correction. Below zero, it begins before the first movement is over. */
  pauseMs: 0,
  /** Whether frames are dropped and the mouse reports only every 8 ms. */
  rough: false,
  /** Where the aim goes while there is no target. */
  rest: undefined as Point | undefined,
};
export type Hand = Partial<typeof USUAL>;

const [REACTION_MS, CORRECTION_MS, SETTLE_MS] = [180, 160, 60];

/** Plays with a mouse that moves as a hand does. Its path is thinned as the view thins it. */
export function sweepThrough(setup: object, hand: Hand = {}, seed = 1) {
  const { profile, sweepMs, rate, tremor, error, errorShare, pauseMs, rough, rest } = { ...USUAL, ...hand };
  const session = new Session(rules, setup, seed);
  const { state } = session;
  const random = createRandom(seed + 1000);
  const done = (curve: typeof profile, ms: number, lengthMs: number) =>
    curve(Math.min(1, Math.max(0, ms / lengthMs)));
  let [clockMs, sentMs] = [0, -Infinity];
  let aim: Point = { x: 0, y: 0 };

  /** Follows `way` frame by frame, for so long. */
  function move(lengthMs: number, way: (ms: number) => Point) {
    for (const startMs = clockMs; clockMs < startMs + lengthMs && !session.status.over; ) {
      clockMs += ((rough && uniform(random) < 0.1 ? 2 : 1) * 1000) / rate;
      const ms = rough ? clockMs - (clockMs % 8) : clockMs;
      const { x, y } = way(ms - startMs);
      aim = { x: Math.round(x + tremor * Math.sin(ms / 17)), y: Math.round(y + tremor * Math.sin(ms / 19)) };
      // The view sends the aim before the frame's steps, so it bears the time of the frame before.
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
      move(1, () => rest ?? from);
      continue;
    }
    const off = uniform(random) < errorShare ? error * target.radius : 0;
    const stretch = off / Math.max(target.radius, distance(from, target));
    const correctionAt = REACTION_MS + sweepMs + pauseMs;
    move((off ? correctionAt + CORRECTION_MS : REACTION_MS + sweepMs) + SETTLE_MS, (ms) => {
      const to = placeAt(target, session.now);
      const share =
        (1 + stretch) * done(profile, ms - REACTION_MS, sweepMs) -
        stretch * done(PROFILES["minimum jerk"], ms - correctionAt, CORRECTION_MS);
      return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    });
    session.send({ type: "shoot", ...aim });
  }
  return session.state;
}
