// A simulated mouse player for the room drills. The ranks' thresholds are its scores.
//
// It sees the target as it was a moment ago, and assumes that it has kept its speed. The hand follows at that
// speed, and closes what distance is left in minimum-jerk movements, each of which misses by a share of its length.
import { createRandom, type Random, randomFloat, Session } from "@carom/engine";
import type { Point } from "@carom/physics";
import { turnsToward } from "../rules/angles.ts";
import { type DrillState, positionAt, rules } from "../rules/index.ts";
import type { Target } from "../rules/targets.ts";

export interface PlayerModel {
  reactionMs: number;
  /** The standard deviation of a movement's end, as a share of its length. */
  error: number;
}

const FRAME_MS = 16;
/** A movement takes this many reaction times: `base`, and `perBit` for each bit of its index of difficulty. */
const MOVEMENT_TIME = { base: 0.4, perBit: 0.2 };
/** The look before a correction or a click, and before going to a target that was in view already, in reaction times. */
const LOOK_TIME = 0.35;
/** How late a target's motion is seen, in reaction times. Following is faster than starting to move. */
const PURSUIT_DELAY = 0.7;
/** The hand's drift in units, and the error in the speed that it follows at, both as multiples of `error`. */
const [DRIFT, PURSUIT_ERROR] = [700, 1.5];
/** The share of the drift that is left after a frame. */
const DRIFT_MEMORY = 0.9;

export const gaussian = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - randomFloat(random))) * Math.cos(2 * Math.PI * randomFloat(random));

function minimumJerk(share: number): number {
  const t = Math.min(1, Math.max(0, share));
  return t ** 3 * (10 - 15 * t + 6 * t * t);
}

const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

/** From the hand to a point, the shorter way round. */
const offsetTo = (hand: Point, { x, y }: Point): Point => ({
  x: x + turnsToward(x, hand.x) - hand.x,
  y: y - hand.y,
});

/** A damaged target is a copy, so targets are told apart by when they appeared. */
function chooseTarget({ targets }: DrillState, current: Target | undefined, hand: Point, now: number) {
  const distanceTo = (target: Target) => lengthOf(offsetTo(hand, positionAt(target, now)));
  return (
    targets.find(({ shownMs }) => shownMs === current?.shownMs) ??
    targets.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0)
  );
}

/** Plays a room drill to its end. `model` may be a function of the state, as for a hand that suits one sensitivity. */
export function simulate(setup: object, model: PlayerModel | ((drill: DrillState) => PlayerModel), seed = 1) {
  const session = new Session(rules, setup, seed);
  const { state } = session;
  const random = createRandom(seed + 7919);
  const [hand, drift] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  let target: Target | undefined;
  let move: (Point & { startMs: number; ms: number }) | undefined;
  let [readyMs, pursuitGain] = [0, 1];

  while (!session.status.over) {
    const seen = session.now;
    const { reactionMs, error } = typeof model === "function" ? model(state) : model;
    const next = chooseTarget(state, target, hand, seen);
    if (next && next.shownMs !== target?.shownMs) {
      move = undefined;
      readyMs = Math.max(seen + LOOK_TIME * reactionMs, next.shownMs + reactionMs);
    }
    target = next;
    let clicks = false;
    if (target) {
      const thenMs = Math.max(target.shownMs, seen - PURSUIT_DELAY * reactionMs);
      const [then, after] = [positionAt(target, thenMs), positionAt(target, thenMs + 1)];
      const speed = { x: after.x - then.x, y: after.y - then.y };
      hand.x += pursuitGain * speed.x * FRAME_MS;
      hand.y += pursuitGain * speed.y * FRAME_MS;
      const ageMs = seen - thenMs;
      const gap = offsetTo(hand, { x: then.x + speed.x * ageMs, y: then.y + speed.y * ageMs });
      const distance = lengthOf(gap);
      if (move) {
        const elapsedMs = seen - move.startMs;
        const share = minimumJerk(elapsedMs / move.ms) - minimumJerk((elapsedMs - FRAME_MS) / move.ms);
        hand.x += share * move.x;
        hand.y += share * move.y;
        if (elapsedMs >= move.ms) [move, readyMs] = [undefined, seen + LOOK_TIME * reactionMs];
      } else if (seen >= readyMs && distance > (state.trigger ? 0.4 : 0.75) * target.radius) {
        const bits = Math.log2(1 + distance / (2 * target.radius));
        move = {
          x: gap.x + error * distance * gaussian(random),
          y: gap.y + (error / 2) * distance * gaussian(random),
          startMs: seen,
          ms: reactionMs * (MOVEMENT_TIME.base + MOVEMENT_TIME.perBit * bits),
        };
        pursuitGain = 1 + PURSUIT_ERROR * error * gaussian(random);
      } else if (seen >= readyMs)
        [clicks, readyMs] = [!state.trigger, state.trigger ? seen : seen + reactionMs];
    }
    for (const axis of ["x", "y"] as const)
      drift[axis] =
        DRIFT_MEMORY * drift[axis] + Math.sqrt(1 - DRIFT_MEMORY ** 2) * DRIFT * error * gaussian(random);
    const type = clicks || state.trigger?.isHeld === false ? "shoot" : "aim";
    session.send({ type, x: Math.round(hand.x + drift.x), y: Math.round(hand.y + drift.y), seen });
    session.advanceTo(seen + FRAME_MS);
  }
  return session;
}
