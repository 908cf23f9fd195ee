import { type Emit, length } from "@carom/engine";
import { type Collision, type Handle, type Point, World } from "@carom/physics";
import { addMallet, driveMallet, type Mallet, STEP_MS } from "./mallet.ts";
import type { TableId } from "./setup.ts";
import { addPuck, buildTable, rivalOf, SEATS, type Seat, sideOf, type Table, tableOf } from "./table.ts";
import type { Attempt, Failure } from "./trick-shots.ts";

/** Millimetres a second. */
const MAX_PUCK_SPEED = 10_000;
/** A puck that stays in one half this long goes to the other player. */
export const SHOT_CLOCK_MS = 7000;
const COUNTDOWN_MS = 3000;
const HANDOVER_MS = 1000;
const SERVE_Y = 380;
const TWO_PUCK_SERVE_X = 110;
/** With two pucks the match goes on meanwhile, so a puck comes back sooner after a goal. */
const TWO_PUCK_COUNTDOWN_MS = 1500;
/** A contact that is slower than this, in millimetres a second, is a push, and emits no hit event. */
const MIN_HIT_SPEED = 60;

/** One puck, from its serve to the next. */
export interface ServedPuck {
  /** Null during a countdown, so that nobody can move it early. */
  puck: Handle | null;
  /** The half that the puck is in, or is served to next, and how long it has been there. */
  half: Seat;
  heldMs: number;
  countdownMs: number;
  /** The last mallet to touch this puck, and when. It is replaced and never mutated, so copies can share it. */
  touch: { seat: Seat; playedMs: number; puckSpeed: number } | null;
  /** Shots since the last serve. */
  rally: number;
}

/** The first puck's fields are on the match itself, where the first release's exports have them. */
export interface Match extends ServedPuck {
  world: World;
  firstTo: number;
  /** The id of the board that the result is ranked on. A match between two people is unranked. */
  board: string | undefined;
  /** These three arrays are indexed by seat. */
  mallets: Mallet[];
  goalSensors: readonly Handle[];
  goals: number[];
  /** Time with a puck on the table. */
  playedMs: number;
  /** By seat: how often it sent a puck over the centre line, and the puck's top speed off its mallet. */
  shots: number[];
  fastestShots: number[];
  longestRally: number;
  /** Absent on the standard table. */
  table?: Table;
  /** Only on the table with two pucks. */
  second?: ServedPuck;
  /** Only in a trick shot. It is replaced and never mutated. */
  attempt?: Attempt;
}

type PuckEvent =
  /** `seat` is absent for a rail, a post, a bumper or the other puck. */
  | ({ type: "hit"; seat?: Seat } & Pick<Collision, "x" | "y" | "nx" | "ny" | "speed">)
  | { type: "goal"; seat: Seat; x: number }
  /** The seat held the puck for too long, and loses it. */
  | { type: "handover"; seat: Seat }
  | { type: "trick failed"; seat: Seat; reason: Failure };

/** `isSecond` marks the events of the second puck, on the table that has two. */
export type MatchEvent = PuckEvent & { isSecond?: true };

const servedTo = (half: Seat, countdownMs: number): ServedPuck => ({
  puck: null,
  half,
  heldMs: 0,
  countdownMs,
  touch: null,
  rally: 0,
});

export function startMatch(firstTo: number, board?: string, tableId?: TableId): Match {
  const table = tableId && tableOf(tableId);
  const world = new World({ solver: "exact" });
  return {
    world,
    firstTo,
    board,
    mallets: SEATS.map((seat) => addMallet(world, seat)),
    goalSensors: buildTable(world, table),
    goals: [0, 0],
    puck: null,
    half: 0,
    heldMs: 0,
    countdownMs: COUNTDOWN_MS,
    playedMs: 0,
    touch: null,
    shots: [0, 0],
    fastestShots: [0, 0],
    rally: 0,
    longestRally: 0,
    ...(table && { table }),
    ...(tableId === "two-pucks" && { second: servedTo(1, COUNTDOWN_MS) }),
  };
}

/** Copies a match. Pass `world` to overwrite and reuse it, which is cheaper than allocating one. */
export function copyMatch(match: Match, world = new World()): Match {
  world.restore(match.world.snapshot());
  return {
    ...match,
    world,
    mallets: match.mallets.map((mallet) => ({ ...mallet })),
    goals: [...match.goals],
    shots: [...match.shots],
    fastestShots: [...match.fastestShots],
    ...(match.second && { second: { ...match.second } }),
  };
}

export const pucksOf = (match: Match): ServedPuck[] => (match.second ? [match, match.second] : [match]);

/** Where a puck is served next. Two pucks have a spot each. */
export function servePositionOf(match: Match, served: ServedPuck = match): Point {
  if (match.attempt) return match.attempt.trick.puck;
  const x = match.second ? (served === match ? TWO_PUCK_SERVE_X : -TWO_PUCK_SERVE_X) : 0;
  return { x, y: SERVE_Y * sideOf(served.half) };
}

export const winnerOf = ({ goals, firstTo }: Match): Seat | undefined =>
  SEATS.find((seat) => goals[seat] >= firstTo);

export function stepMatch(match: Match, emit: Emit<MatchEvent>): void {
  const { world, second } = match;
  for (const mallet of match.mallets) driveMallet(world, mallet, match.table?.bumpers);
  world.step(STEP_MS / 1000);

  const collisions = world.collisionCount > 0 ? world.collisions() : [];
  if (match.puck !== null || (second && second.puck !== null)) match.playedMs += STEP_MS;
  stepPuck(match, match, collisions, emit);
  if (second && winnerOf(match) === undefined)
    stepPuck(match, second, collisions, (event) => emit({ ...event, isSecond: true }));
}

/** Takes a puck off the table, to be served to `half` after a countdown. */
export function serveAgain({ world }: Match, served: ServedPuck, half: Seat, countdownMs: number): void {
  if (served.puck !== null) world.remove(served.puck);
  Object.assign(served, servedTo(half, countdownMs));
}

function stepPuck(
  match: Match,
  served: ServedPuck,
  collisions: readonly Collision[],
  emit: Emit<MatchEvent>,
): void {
  const { world, mallets, goalSensors, fastestShots } = match;
  const { puck, half } = served;
  if (puck === null) {
    served.countdownMs -= STEP_MS;
    if (served.countdownMs <= 0) served.puck = addPuck(world, servePositionOf(match, served));
    return;
  }
  const disc = world.disc(puck);
  const puckSpeed = Math.min(length(disc.vx, disc.vy), MAX_PUCK_SPEED);
  if (puckSpeed === MAX_PUCK_SPEED) {
    const scale = MAX_PUCK_SPEED / length(disc.vx, disc.vy);
    world.setDisc(puck, { vx: disc.vx * scale, vy: disc.vy * scale });
  }

  for (const { disc: struck, other, x, y, nx, ny, speed } of collisions) {
    if (struck !== puck) continue;
    const scoredOn = SEATS.find((seat) => goalSensors[seat] === other);
    if (scoredOn !== undefined) {
      match.goals[rivalOf(scoredOn)]++;
      const waitMs = match.second ? TWO_PUCK_COUNTDOWN_MS : COUNTDOWN_MS;
      serveAgain(match, served, scoredOn, winnerOf(match) === undefined ? waitMs : 0);
      emit({ type: "goal", seat: rivalOf(scoredOn), x });
      return;
    }
    const seat = SEATS.find((each) => mallets[each].disc === other);
    if (seat !== undefined) served.touch = { seat, playedMs: match.playedMs, puckSpeed };
    if (speed >= MIN_HIT_SPEED) emit({ type: "hit", seat, x, y, nx, ny, speed });
  }

  if (disc.y * sideOf(half) < 0) {
    if (served.touch?.seat === half) {
      match.shots[half]++;
      fastestShots[half] = Math.max(fastestShots[half], served.touch.puckSpeed);
      match.longestRally = Math.max(match.longestRally, ++served.rally);
    }
    served.half = rivalOf(half);
    served.heldMs = 0;
  } else if ((served.heldMs += STEP_MS) >= SHOT_CLOCK_MS) {
    serveAgain(match, served, rivalOf(half), HANDOVER_MS);
    emit({ type: "handover", seat: half });
  }
}
