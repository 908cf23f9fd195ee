import { type Emit, length } from "@carom/engine";
import { type Collision, type Handle, type Point, World } from "@carom/physics";
import { addMallet, driveMallet, type Mallet, STEP_MS } from "./mallet.ts";
import { addPuck, buildTable, rivalOf, SEATS, type Seat, sideOf } from "./table.ts";

/** Millimetres a second. */
const MAX_PUCK_SPEED = 10_000;
/** A puck that stays in one half this long goes to the other player. */
export const SHOT_CLOCK_MS = 7000;
const COUNTDOWN_MS = 3000;
const HANDOVER_MS = 1000;
const SERVE_Y = 380;
/** A contact that is slower than this, in millimetres a second, is a push, and emits no hit event. */
const MIN_HIT_SPEED = 60;

export interface Match {
  world: World;
  firstTo: number;
  /** The id of the board that the result is ranked on. A match between two people is unranked. */
  board: string | undefined;
  /** These three arrays are indexed by seat. */
  mallets: Mallet[];
  goalSensors: readonly Handle[];
  goals: number[];
  /** Null during a countdown, so that nobody can move it early. */
  puck: Handle | null;
  /** The half that the puck is in, or is served to next, and how long it has been there. */
  half: Seat;
  heldMs: number;
  countdownMs: number;
  /** Time with the puck on the table. */
  playedMs: number;
  /** The last mallet to touch this puck, and when. It is replaced and never mutated, so copies can share it. */
  touch: { seat: Seat; playedMs: number; puckSpeed: number } | null;
  /** By seat: how often it sent the puck over the centre line, and the puck's top speed off its mallet. */
  shots: number[];
  fastestShots: number[];
  /** Shots since the last serve. */
  rally: number;
  longestRally: number;
}

export type MatchEvent =
  /** `seat` is absent for a rail or a post. */
  | ({ type: "hit"; seat?: Seat } & Pick<Collision, "x" | "y" | "nx" | "ny" | "speed">)
  | { type: "goal"; seat: Seat; x: number }
  /** The seat held the puck for too long, and loses it. */
  | { type: "handover"; seat: Seat };

export function startMatch(firstTo: number, board?: string): Match {
  const world = new World({ solver: "exact" });
  return {
    world,
    firstTo,
    board,
    mallets: SEATS.map((seat) => addMallet(world, seat)),
    goalSensors: buildTable(world),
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
  };
}

export const servePositionOf = (seat: Seat): Point => ({ x: 0, y: SERVE_Y * sideOf(seat) });

export const winnerOf = ({ goals, firstTo }: Match): Seat | undefined =>
  SEATS.find((seat) => goals[seat] >= firstTo);

export function stepMatch(match: Match, emit: Emit<MatchEvent>): void {
  const { world } = match;
  for (const mallet of match.mallets) driveMallet(world, mallet);
  world.step(STEP_MS / 1000);

  if (match.puck !== null) {
    match.playedMs += STEP_MS;
    updatePuck(match, match.puck, emit);
    return;
  }
  match.countdownMs -= STEP_MS;
  if (match.countdownMs <= 0) match.puck = addPuck(world, servePositionOf(match.half));
}

function removePuck(match: Match, puck: Handle, half: Seat, countdownMs: number): void {
  match.world.remove(puck);
  Object.assign(match, { puck: null, touch: null, heldMs: 0, rally: 0, half, countdownMs });
}

function updatePuck(match: Match, puck: Handle, emit: Emit<MatchEvent>): void {
  const { world, mallets, goalSensors, fastestShots } = match;
  const disc = world.disc(puck);
  const puckSpeed = Math.min(length(disc.vx, disc.vy), MAX_PUCK_SPEED);
  if (puckSpeed === MAX_PUCK_SPEED) {
    const scale = MAX_PUCK_SPEED / length(disc.vx, disc.vy);
    world.setDisc(puck, { vx: disc.vx * scale, vy: disc.vy * scale });
  }

  for (const { other, x, y, nx, ny, speed } of world.collisionCount > 0 ? world.collisions() : []) {
    const scoredOn = SEATS.find((seat) => goalSensors[seat] === other);
    if (scoredOn !== undefined) {
      match.goals[rivalOf(scoredOn)]++;
      removePuck(match, puck, scoredOn, winnerOf(match) === undefined ? COUNTDOWN_MS : 0);
      emit({ type: "goal", seat: rivalOf(scoredOn), x });
      return;
    }
    const seat = SEATS.find((each) => mallets[each].disc === other);
    if (seat !== undefined) match.touch = { seat, playedMs: match.playedMs, puckSpeed };
    if (speed >= MIN_HIT_SPEED) emit({ type: "hit", seat, x, y, nx, ny, speed });
  }

  const { half } = match;
  if (disc.y * sideOf(half) < 0) {
    if (match.touch?.seat === half) {
      match.shots[half]++;
      fastestShots[half] = Math.max(fastestShots[half], match.touch.puckSpeed);
      match.longestRally = Math.max(match.longestRally, ++match.rally);
    }
    match.half = rivalOf(half);
    match.heldMs = 0;
  } else if ((match.heldMs += STEP_MS) >= SHOT_CLOCK_MS) {
    removePuck(match, puck, rivalOf(half), HANDOVER_MS);
    emit({ type: "handover", seat: half });
  }
}
