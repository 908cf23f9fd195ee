import { type Emit, length } from "@carom/engine";
import { type Collision, type Handle, type Point, World } from "@carom/physics";
import { addMallet, driveMallet, type Mallet, STEP_MS } from "./mallet.ts";
import { buildTable, PUCK_RADIUS, rivalOf, SEATS, type Seat, sideOf } from "./table.ts";

/** Millimetres a second. */
export const MAX_PUCK_SPEED = 10_000;
const PUCK_DRAG = 0.3;
const COUNTDOWN_MS = 3000;
const SERVE_Y = 380;
/** A touch that is softer than this, in millimetres a second, is the puck being pushed along. */
const SOFTEST_HIT = 60;

export interface Match {
  world: World;
  firstTo: number;
  /** What a result competes on. A match between two people is unranked. */
  board: string | undefined;
  /** Each of these is by seat. */
  mallets: Mallet[];
  goalSensors: readonly Handle[];
  goals: number[];
  /** Off the table during a countdown, so that nobody can move it early. */
  puck: Handle | null;
  /** In whose half the puck is put down next. */
  serving: Seat;
  countdownMs: number;
  /** Time with the puck on the table. */
  playedMs: number;
  /** By seat, the puck's highest speed off that mallet. */
  fastestShots: number[];
}

export type MatchEvent =
  | { type: "serve" }
  /** `seat` is absent for a rail or a post. */
  | ({ type: "hit"; seat?: Seat } & Pick<Collision, "x" | "y" | "nx" | "ny" | "speed">)
  | { type: "goal"; scorer: Seat; x: number };

export function startMatch(firstTo: number, board: string | undefined): Match {
  const world = new World({ solver: "exact" });
  return {
    world,
    firstTo,
    board,
    mallets: SEATS.map((seat) => addMallet(world, seat)),
    goalSensors: buildTable(world),
    goals: [0, 0],
    puck: null,
    serving: 0,
    countdownMs: COUNTDOWN_MS,
    playedMs: 0,
    fastestShots: [0, 0],
  };
}

export const serveSpot = ({ serving }: Match): Point => ({ x: 0, y: SERVE_Y * sideOf(serving) });

export const winnerOf = ({ goals, firstTo }: Match): Seat | undefined =>
  SEATS.find((seat) => goals[seat] >= firstTo);

export function stepMatch(match: Match, emit: Emit<MatchEvent>): void {
  const { world } = match;
  for (const mallet of match.mallets) driveMallet(world, mallet);
  world.step(STEP_MS / 1000);

  if (match.puck !== null) {
    match.playedMs += STEP_MS;
    followPuck(match, match.puck, emit);
    return;
  }
  match.countdownMs -= STEP_MS;
  if (match.countdownMs > 0) return;
  match.puck = world.addDisc({ ...serveSpot(match), radius: PUCK_RADIUS, drag: PUCK_DRAG });
  emit({ type: "serve" });
}

function followPuck(match: Match, puck: Handle, emit: Emit<MatchEvent>): void {
  const { world, mallets, goalSensors, fastestShots } = match;
  const { vx, vy } = world.disc(puck);
  const puckSpeed = Math.min(length(vx, vy), MAX_PUCK_SPEED);
  if (puckSpeed === MAX_PUCK_SPEED) {
    const kept = MAX_PUCK_SPEED / length(vx, vy);
    world.setDisc(puck, { vx: vx * kept, vy: vy * kept });
  }

  for (const { other, x, y, nx, ny, speed } of world.collisions()) {
    const scoredOn = SEATS.find((seat) => goalSensors[seat] === other);
    if (scoredOn !== undefined) {
      match.goals[rivalOf(scoredOn)]++;
      world.remove(puck);
      match.puck = null;
      match.serving = scoredOn;
      match.countdownMs = winnerOf(match) === undefined ? COUNTDOWN_MS : 0;
      emit({ type: "goal", scorer: rivalOf(scoredOn), x });
      return;
    }
    if (speed < SOFTEST_HIT) continue;
    const seat = SEATS.find((each) => mallets[each].disc === other);
    if (seat !== undefined) fastestShots[seat] = Math.max(fastestShots[seat], puckSpeed);
    emit({ type: "hit", seat, x, y, nx, ny, speed });
  }
}
