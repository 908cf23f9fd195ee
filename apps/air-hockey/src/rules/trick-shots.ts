// Trick shots: red alone tries to score past a blue mallet that stands still, in a given way.
import type { Emit, Status } from "@carom/engine";
import type { Point } from "@carom/physics";
import { trickBoardOf } from "./boards.ts";
import { aimMallet, MAX_MALLET_SPEED } from "./mallet.ts";
import { type Match, type MatchEvent, serveAgain, startMatch, stepMatch } from "./match.ts";
import type { TableId } from "./setup.ts";
import { CORNER_RADIUS, HALF_LENGTH, HALF_WIDTH } from "./table.ts";

export interface Trick {
  /** Where the puck is served, and how it moves then. */
  puck: Point & { vx?: number; vy?: number };
  keeper: Point;
  table?: TableId;
  /** What the shot needs, after the last touch: so many side rails, or this speed in millimetres a second. */
  rails?: number;
  speed?: number;
  /** The puck may be touched only once. */
  oneTouch?: true;
}

/** Replays depend on these, so they never change. */
export const TRICKS: readonly Trick[] = [
  { puck: { x: 0, y: 380 }, keeper: { x: 260, y: -850 } },
  { puck: { x: -300, y: 320 }, keeper: { x: -130, y: -860 } },
  { puck: { x: 60, y: 420 }, keeper: { x: -150, y: -880 }, speed: 4000 },
  { puck: { x: 140, y: 400 }, keeper: { x: 0, y: -600 }, rails: 1 },
  { puck: { x: -120, y: -300, vx: 70, vy: 800 }, keeper: { x: 170, y: -850 }, oneTouch: true },
  { puck: { x: 390, y: 760 }, keeper: { x: 110, y: -860 } },
  { puck: { x: -430, y: 430, vx: 420 }, keeper: { x: -140, y: -870 }, oneTouch: true },
  { puck: { x: 250, y: 420 }, keeper: { x: 0, y: -420 }, rails: 2 },
  { puck: { x: 300, y: 420 }, keeper: { x: 150, y: -860 }, table: "bumpers" },
  { puck: { x: 300, y: -300, vx: -160, vy: 850 }, keeper: { x: 0, y: -720 }, rails: 1, oneTouch: true },
];

export const MAX_TRIES = 10;
const [FIRST_SERVE_MS, NEXT_SERVE_MS] = [2000, 1100];
/** Contacts that are closer together than this are one touch. */
const SAME_TOUCH_MS = 120;
/** A shot has missed once it has been in the far half for this long. */
const MAX_FLIGHT_MS = 2500;

export type Failure = "miss" | "rails" | "speed" | "touches";

/** The try that is under way. Rails count from the last touch. */
export interface Attempt {
  trick: Trick;
  /** From 1. */
  number: number;
  touches: number;
  lastTouchMs: number;
  rails: number;
}

const attemptOf = (trick: Trick, number: number): Attempt => ({
  trick,
  number,
  touches: 0,
  lastTouchMs: -SAME_TOUCH_MS,
  rails: 0,
});

/** `number` counts from 1. */
export function startTrick(number: number): Match {
  const trick = TRICKS[number - 1];
  const match = startMatch(1, trickBoardOf(number), trick.table);
  aimMallet(match.mallets[1], trick.keeper, MAX_MALLET_SPEED);
  return { ...match, countdownMs: FIRST_SERVE_MS, attempt: attemptOf(trick, 1) };
}

function afterHit(attempt: Attempt, { seat, x, y }: Point & { seat?: number }, { playedMs }: Match): Attempt {
  if (seat === 0) {
    const touches = attempt.touches + Number(playedMs - attempt.lastTouchMs >= SAME_TOUCH_MS);
    return { ...attempt, touches, lastTouchMs: playedMs, rails: 0 };
  }
  const isSideRail = Math.abs(x) > HALF_WIDTH - 1 && Math.abs(y) < HALF_LENGTH - CORNER_RADIUS;
  return {
    ...attempt,
    rails: attempt.rails + Number(isSideRail),
  };
}

/** What a goal lacks to be the trick, if anything. */
function faultOf({ trick, touches, rails }: Attempt, shotSpeed: number): Failure | undefined {
  if (trick.oneTouch && touches > 1) return "touches";
  if (rails < (trick.rails ?? 0)) return "rails";
  return shotSpeed < (trick.speed ?? 0) ? "speed" : undefined;
}

export function stepTrick(match: Match, before: Attempt, emit: Emit<MatchEvent>): void {
  const { puck, half, touch } = match;
  let attempt = before;
  let failure: Failure | undefined;
  stepMatch(match, (event) => {
    if (event.type === "hit") attempt = afterHit(attempt, event, match);
    else
      failure = event.type === "goal" && event.seat === 0 ? faultOf(attempt, touch?.puckSpeed ?? 0) : "miss";
    if (!failure) emit(event);
  });
  const { trick, touches, number } = attempt;
  if (puck === null && match.puck !== null) match.world.setDisc(match.puck, trick.puck);
  const hasComeBack = half === 1 && match.half === 0;
  if (match.puck !== null && touches > 0 && (hasComeBack || (half === 1 && match.heldMs > MAX_FLIGHT_MS)))
    failure = "miss";
  match.attempt = failure ? attemptOf(trick, number + 1) : attempt;
  if (!failure) return;
  match.goals = [0, 0];
  serveAgain(match, match, 0, NEXT_SERVE_MS);
  emit({ type: "trick failed", seat: 0, reason: failure });
}

/** The score is the number of the try that made the shot. */
export function trickStatusOf({ goals, board }: Match, { number }: Attempt): Status {
  const status = { score: Math.min(number, MAX_TRIES), lowerIsBetter: true };
  return number > MAX_TRIES
    ? { ...status, over: true, incomplete: true }
    : { ...status, over: goals[0] > 0, board };
}
