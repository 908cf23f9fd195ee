import {
  type Bot,
  clamp,
  createRandom,
  distance,
  length,
  type Random,
  randomBetween,
  randomFloat,
  randomIntBelow,
} from "@carom/engine";
import type { Point } from "@carom/physics";
import { type Command, move } from "./commands.ts";
import { focusOf } from "./computer-focus.ts";
import {
  aimPointOf,
  CONTACT_DISTANCE,
  chooseStroke,
  directionTo,
  distanceToPath,
  dot,
  pointAlong,
  steerAroundPuck,
} from "./computer-geometry.ts";
import type { Skill } from "./computer-skills.ts";
import { STEP_MS } from "./mallet.ts";
import type { Match } from "./match.ts";
import {
  clampToHalf,
  HALF_LENGTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  rivalOf,
  type Seat,
  STANDARD_TABLE,
  sideOf,
} from "./table.ts";
import {
  type PuckState,
  puckAt,
  TRAJECTORY_STEP_MS,
  type Trajectory,
  TrajectoryPredictor,
} from "./trajectory.ts";

const DECISION_INTERVAL_MS = 20;
const HORIZON_MS = 1100;
/** The puck's trajectory is predicted again once it is this old. */
const MAX_PREDICTION_AGE_MS = 400;
/** A mallet at this y leaves no room for the puck behind it. */
const GOAL_LINE_Y = HALF_LENGTH - MALLET_RADIUS;
/** The cosine between the swing and the planned stroke must exceed this for the computer to strike. */
const MIN_ALIGNMENT = 0.9;
/** `MIN_ALIGNMENT` falls by 1 over this much time with the puck, so that the computer shoots in the end. */
const ALIGNMENT_DECAY_MS = 12_000;
const FOLLOW_THROUGH_MM = 45;
/**
 * A set-up is a soft push toward the centre line, before the real shot: its speed, the y that it ends at, and the
 * longest that the puck may have been held for one to start.
 */
const SET_UP = { speed: 620, y: 270, maxHeldMs: 3500 };

interface MalletMove {
  to: Point;
  speed: number;
}

interface Shot {
  aim: Point;
  speed: number;
  /** True for a set-up push, and false for a shot at the goal. */
  isSetUp: boolean;
}

/** Slows a move that would knock the puck toward the mallet's own goal. */
function slowToAvoidOwnGoal(planned: MalletMove, mallet: Point, trajectory: Trajectory): MalletMove {
  const to = clampToHalf(0, planned.to);
  const direction = directionTo(mallet, to);
  for (let ms = STEP_MS; ms <= 2 * DECISION_INTERVAL_MS; ms += STEP_MS) {
    const position = pointAlong(
      mallet,
      direction,
      Math.min(distance(mallet, to), (planned.speed * ms) / 1000),
    );
    const puck = puckAt(trajectory, ms);
    if (distance(position, puck) >= CONTACT_DISTANCE) continue;
    const push = directionTo(position, puck);
    return push.y > 0.3 && dot(push, direction) > 0 && puck.y < GOAL_LINE_Y - CONTACT_DISTANCE / 2
      ? { to, speed: 200 }
      : planned;
  }
  return planned;
}

/**
 * The computer player. It notices the rival's hits after a reaction time, and sends the same commands as a person.
 * It plans as seat 0, and mirrors y when it plays seat 1.
 */
class Computer implements Bot<Match, Command> {
  readonly seat: Seat;
  readonly #skill: Skill;
  readonly #random: Random;
  /** The table as seen from seat 0, and its predictor. They are set from the first match that is seen. */
  #table = STANDARD_TABLE;
  #predictor: TrajectoryPredictor | undefined;
  /** The index of the puck that it plays. */
  #focus = 0;
  /** Each puck's last predicted trajectory: when it was made, after which touch, and its deliberate error in x. */
  readonly #predictions: (
    | { trajectory: Trajectory; sinceMs: number; touch: Match["touch"]; errorX: number }
    | undefined
  )[] = [];
  #shot: Shot | undefined;
  #isSettingUp = false;
  #waitMs = 0;
  #lastCommand: Command | undefined;

  constructor(seat: Seat, seed: number, skill: Skill) {
    this.seat = seat;
    this.#skill = skill;
    this.#random = createRandom(seed + seat);
  }

  play(match: Match): Command | undefined {
    this.#waitMs -= STEP_MS;
    if (this.#waitMs > 0) return undefined;
    this.#waitMs = DECISION_INTERVAL_MS;
    if (match.table)
      this.#table =
        this.seat === 0
          ? match.table
          : { ...match.table, goalHalfWidths: [...match.table.goalHalfWidths].reverse() };
    const { to, speed } = this.#decide(this.#withFocus(match));
    const command = { ...move(this.#mirror(clampToHalf(0, to))), speed: Math.round(speed) };
    if (this.#lastCommand?.speed === command.speed && distance(this.#lastCommand, command) < 3)
      return undefined;
    return (this.#lastCommand = command);
  }

  /** The match as if its only puck were the one to play. */
  #withFocus(match: Match): Match {
    if (!match.second) return match;
    const focus = focusOf(match, this.seat, this.#focus);
    if (focus !== this.#focus) [this.#focus, this.#shot, this.#isSettingUp] = [focus, undefined, false];
    return focus === 0 ? match : { ...match, ...match.second };
  }

  #predict(puck: PuckState, ms: number): Trajectory {
    return (this.#predictor ??= new TrajectoryPredictor(this.#table)).predict(puck, ms);
  }

  #mirror({ x, y }: Point): Point {
    return { x, y: y * sideOf(this.seat) };
  }

  #decide(match: Match): MalletMove {
    const { world, mallets, puck: handle } = match;
    const { stance, guardSpeed, playableSpeed } = this.#skill;
    if (handle === null) {
      this.#predictions[this.#focus] = this.#shot = undefined;
      return { to: { x: 0, y: stance.y }, speed: Math.max(600, guardSpeed / 2) };
    }
    const disc = world.disc(handle);
    const { trajectory, errorX } = this.#predictPuck(match, {
      ...this.#mirror(disc),
      vx: disc.vx,
      vy: disc.vy * sideOf(this.seat),
    });
    const [mallet, rival] = [this.seat, rivalOf(this.seat)].map((seat) =>
      this.#mirror(world.disc(mallets[seat].disc)),
    );
    const [puck] = trajectory.path;
    const inReach = puck.y > -10 && puckAt(trajectory, 150).y > -10;
    // A puck that is heading into the computer's goal is hit only from the goal's side.
    const isSafe = trajectory.goalSeat !== 0 || mallet.y > puck.y + CONTACT_DISTANCE / 2;
    if (inReach && isSafe && length(puck.vx, puck.vy) < playableSpeed) {
      const planned = this.#attack(match, trajectory, mallet, rival);
      if (planned) return slowToAvoidOwnGoal(planned, mallet, trajectory);
    }
    this.#shot = undefined;
    this.#isSettingUp = false;
    return slowToAvoidOwnGoal(this.#defend(trajectory, mallet, errorX), mallet, trajectory);
  }

  /** The puck's trajectory from now on. Until the reaction time has passed, it ignores the rival's last hit. */
  #predictPuck({ playedMs, touch }: Match, puck: PuckState): { trajectory: Trajectory; errorX: number } {
    const { reactionMs, readingError } = this.#skill;
    const previous = this.#predictions[this.#focus];
    const hasNewTouch = previous?.touch !== touch;
    const isStillReacting =
      hasNewTouch && touch !== null && touch.seat !== this.seat && playedMs - touch.playedMs < reactionMs;
    let prediction = previous;
    if (
      !prediction ||
      (!isStillReacting && (hasNewTouch || playedMs - prediction.sinceMs > MAX_PREDICTION_AGE_MS))
    ) {
      // Each new prediction of the same shot halves the error.
      const errorX =
        previous && !hasNewTouch
          ? previous.errorX / 2
          : randomBetween(this.#random, -readingError, readingError);
      prediction = this.#predictions[this.#focus] = {
        trajectory: this.#predict(puck, HORIZON_MS),
        sinceMs: playedMs,
        touch,
        errorX,
      };
    }
    const { trajectory, sinceMs, errorX } = prediction;
    const remaining = trajectory.path.map((_, step) =>
      puckAt(trajectory, playedMs - sinceMs + step * TRAJECTORY_STEP_MS),
    );
    return { trajectory: { path: remaining, goalSeat: trajectory.goalSeat }, errorX };
  }

  #defend({ path, goalSeat }: Trajectory, mallet: Point, errorX: number): MalletMove {
    const { stance, guardSpeed, approachSpeed } = this.#skill;
    const [[puck], [goalHalfWidth]] = [path, this.#table.goalHalfWidths];
    const speed = mallet.y < stance.y - CONTACT_DISTANCE ? approachSpeed : guardSpeed;
    // A mallet inside the goal would deflect a rebound from the post into it, so intercept the puck before that.
    const goalStep = path.findIndex(({ x, y }) => y > GOAL_LINE_Y && Math.abs(x) < goalHalfWidth);
    if (goalSeat === 0 || goalStep > 0) {
      // Of the points on the puck's final approach, take the one that the mallet can reach at the lowest speed.
      let best = {
        to: { x: clamp(puck.x, -goalHalfWidth, goalHalfWidth), y: GOAL_LINE_Y },
        neededSpeed: Infinity,
      };
      for (let step = goalStep; step > 0 && path[step].y > stance.y - CONTACT_DISTANCE / 2; step--) {
        const to = { x: path[step].x + errorX, y: path[step].y };
        const neededSpeed = distance(mallet, to) / step;
        const isEarlyEnough = step < goalStep - 1 || step === 1 || to.y < GOAL_LINE_Y;
        if (isEarlyEnough && Math.abs(to.x) < 2 * goalHalfWidth && neededSpeed < best.neededSpeed)
          best = { to, neededSpeed };
      }
      return {
        to: puck.y < mallet.y ? best.to : steerAroundPuck(mallet, { ...best.to, y: GOAL_LINE_Y }, puck),
        speed,
      };
    }
    // Let a wide shot pass, and wait on the goal line, where its rebound can't deflect off the mallet into the goal.
    const willPass = path.some(({ y }, step) => step < 35 && y > stance.y);
    const guardPosition = willPass ? { x: 0, y: GOAL_LINE_Y } : { x: puck.x * stance.sway, y: stance.y };
    return {
      to: steerAroundPuck(mallet, guardPosition, puck.y > mallet.y ? puckAt({ path }, 30) : puck),
      speed,
    };
  }

  /** Samples a few shots, and prefers one that scores soon and passes far from the rival's mallet. */
  #pickShot(puck: PuckState, rival: Point, heldMs: number): Shot {
    const random = this.#random;
    const { lanes, shotsWeighed, shotSpeeds, aimError, setUpShare } = this.#skill;
    if (
      !this.#isSettingUp &&
      puck.y > SET_UP.y + CONTACT_DISTANCE &&
      heldMs < SET_UP.maxHeldMs &&
      randomFloat(random) < setUpShare
    ) {
      return { aim: { x: randomBetween(random, -260, 260), y: 0 }, speed: SET_UP.speed, isSetUp: true };
    }
    const speed = randomBetween(random, ...shotSpeeds);
    let best = { aim: aimPointOf(0, 0), rating: -Infinity };
    for (let k = 0; k < shotsWeighed; k++) {
      const aim = aimPointOf(
        lanes[randomIntBelow(random, lanes.length)],
        randomBetween(random, -1, 1) * (this.#table.goalHalfWidths[1] - PUCK_RADIUS),
      );
      const direction = directionTo(puck, aim);
      const { path, goalSeat } = this.#predict(
        { ...puck, vx: direction.x * speed, vy: direction.y * speed },
        600,
      );
      const rating = distanceToPath(path, rival) - 4 * path.length - (goalSeat === 1 ? 0 : 1000);
      if (rating > best.rating) best = { aim, rating };
    }
    return {
      aim: { ...best.aim, x: best.aim.x + randomBetween(random, -aimError, aimError) },
      speed,
      isSetUp: false,
    };
  }

  #attack({ heldMs }: Match, trajectory: Trajectory, mallet: Point, rival: Point): MalletMove | undefined {
    const { approachSpeed } = this.#skill;
    const [puck] = trajectory.path;
    const isSetUpDone = puck.y < SET_UP.y || puck.vy > -SET_UP.speed / 3;
    if (this.#isSettingUp && !isSetUpDone)
      return { to: { x: puck.x, y: puck.y + 2 * CONTACT_DISTANCE }, speed: approachSpeed };
    const shot = (this.#shot ??= this.#pickShot(puck, rival, heldMs));

    // The stroke depends on when the mallet arrives, and that depends on the stroke, so iterate.
    let stroke = chooseStroke(puck, shot.aim, shot.speed);
    let ms = 0;
    for (let k = 0; stroke && k < 3; k++) {
      ms = Math.min(300, (1000 * distance(mallet, stroke.contact)) / stroke.speed);
      stroke = chooseStroke(puckAt(trajectory, ms), shot.aim, shot.speed);
    }
    if (!stroke) return undefined;
    const swing = directionTo(mallet, stroke.contact);
    const gap = distance(mallet, stroke.contact);
    if (
      gap > 20 &&
      gap < 1.5 * CONTACT_DISTANCE &&
      dot(swing, stroke.direction) > MIN_ALIGNMENT - heldMs / ALIGNMENT_DECAY_MS
    ) {
      this.#shot = undefined;
      this.#isSettingUp = shot.isSetUp;
      this.#waitMs = ms + 2 * STEP_MS;
      return {
        to: pointAlong(stroke.contact, swing, shot.isSetUp ? 10 : FOLLOW_THROUGH_MM),
        speed: stroke.speed / dot(swing, stroke.direction),
      };
    }
    const futurePuck = puckAt(
      trajectory,
      DECISION_INTERVAL_MS + Math.min(250, (1000 * distance(mallet, stroke.start)) / approachSpeed),
    );
    const { start } = chooseStroke(futurePuck, shot.aim, shot.speed) ?? stroke;
    return {
      to: steerAroundPuck(mallet, clampToHalf(0, start), puckAt(trajectory, DECISION_INTERVAL_MS)),
      speed: approachSpeed,
    };
  }
}

export function createComputer(seat: Seat, seed: number, skill: Skill): Bot<Match, Command> {
  return new Computer(seat, seed, skill);
}
