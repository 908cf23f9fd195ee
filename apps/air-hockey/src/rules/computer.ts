import {
  type Bot,
  between,
  clamp,
  createRandom,
  distance,
  integerBelow,
  length,
  type Random,
  uniform,
} from "@carom/engine";
import type { Point } from "@carom/physics";
import { type Command, move } from "./commands.ts";
import { type Course, FORECAST_STEP_MS, Forecaster, type Puck, puckAt } from "./forecast.ts";
import { STEP_MS } from "./mallet.ts";
import type { Match } from "./match.ts";
import type { Opponent } from "./opponents.ts";
import {
  confine,
  HALF_GOAL,
  HALF_LENGTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  rivalOf,
  type Seat,
  sideOf,
} from "./table.ts";
import { aimFor, along, berthOf, CONTACT, chooseStroke, dot, heading, roundPuck } from "./tactics.ts";

const THINK_MS = 20;
const HORIZON_MS = 1100;
/** A course is worked out afresh when it is this old. */
const STALE_MS = 400;
/** On the goal line nothing gets in behind the mallet. */
const GOAL_LINE_Y = HALF_LENGTH - MALLET_RADIUS;
/** How nearly behind the puck the mallet must be to strike, as a cosine. Waiting makes it less choosy. */
const LINED_UP = 0.9;
const PATIENCE_MS = 12_000;
const FOLLOW_THROUGH = 45;
/** Walking the puck up: how fast, to where, and until how long it has been held. */
const WALK = { speed: 620, y: 270, heldMs: 3500 };

interface Plan {
  to: Point;
  speed: number;
}

interface Shot {
  aim: Point;
  speed: number;
  /** Whether it only walks the puck up. */
  walk: boolean;
}

/** Slows a move that would knock the puck from the far side, toward the mallet's own goal. */
function carefully(plan: Plan, mallet: Point, course: Course): Plan {
  const to = confine(0, plan.to);
  const way = heading(mallet, to);
  for (let ms = STEP_MS; ms <= 2 * THINK_MS; ms += STEP_MS) {
    const place = along(mallet, way, Math.min(distance(mallet, to), (plan.speed * ms) / 1000));
    const puck = puckAt(course, ms);
    if (distance(place, puck) >= CONTACT) continue;
    const push = heading(place, puck);
    return push.y > 0.3 && dot(push, way) > 0 && puck.y < GOAL_LINE_Y - CONTACT / 2
      ? { to, speed: 200 }
      : plan;
  }
  return plan;
}

/** A player that sees what a person sees, late, and sends the same commands. It thinks as if in seat 0. */
class Computer implements Bot<Match, Command> {
  readonly seat: Seat;
  readonly #skill: Opponent;
  readonly #random: Random;
  readonly #forecaster = new Forecaster();
  /** What it believes the puck to be doing, since when, and after which touch. */
  #belief: { course: Course; sinceMs: number; touch: Match["touch"]; misreading: number } | undefined;
  #shot: Shot | undefined;
  #walking = false;
  #waitMs = 0;
  #last: Command | undefined;

  constructor(seat: Seat, seed: number, skill: Opponent) {
    this.seat = seat;
    this.#skill = skill;
    this.#random = createRandom(seed + seat);
  }

  play(match: Match): Command | undefined {
    this.#waitMs -= STEP_MS;
    if (this.#waitMs > 0) return undefined;
    this.#waitMs = THINK_MS;
    const { to, speed } = this.#think(match);
    const command = { ...move(this.#mirrored(confine(0, to))), speed: Math.round(speed) };
    if (this.#last?.speed === command.speed && distance(this.#last, command) < 3) return undefined;
    return (this.#last = command);
  }

  #mirrored({ x, y }: Point): Point {
    return { x, y: y * sideOf(this.seat) };
  }

  #think(match: Match): Plan {
    const { world, mallets, puck: handle } = match;
    const { stance, guardSpeed, playableSpeed } = this.#skill;
    if (handle === null) {
      this.#belief = this.#shot = undefined;
      return { to: { x: 0, y: stance.y }, speed: Math.max(600, guardSpeed / 2) };
    }
    const disc = world.disc(handle);
    const { course, misreading } = this.#perceive(match, {
      ...this.#mirrored(disc),
      vx: disc.vx,
      vy: disc.vy * sideOf(this.seat),
    });
    const [mallet, rival] = [this.seat, rivalOf(this.seat)].map((seat) =>
      this.#mirrored(world.disc(mallets[seat].disc)),
    );
    const [puck] = course.path;
    const inReach = puck.y > -10 && puckAt(course, 150).y > -10;
    // A puck that is bound for the goal is played only from behind.
    const safe = course.into !== 0 || mallet.y > puck.y + CONTACT / 2;
    if (inReach && safe && length(puck.vx, puck.vy) < playableSpeed) {
      const plan = this.#attack(match, course, mallet, rival);
      if (plan) return carefully(plan, mallet, course);
    }
    this.#shot = undefined;
    this.#walking = false;
    return carefully(this.#guard(course, mallet, misreading), mallet, course);
  }

  /** The puck's course from now on, as far as it has noticed. */
  #perceive({ playedMs, touch }: Match, puck: Puck): { course: Course; misreading: number } {
    const { reactionMs, readingError } = this.#skill;
    const old = this.#belief;
    const touched = old?.touch !== touch;
    const unnoticed =
      touched && touch !== null && touch.seat !== this.seat && playedMs - touch.playedMs < reactionMs;
    let belief = old;
    if (!belief || (!unnoticed && (touched || playedMs - belief.sinceMs > STALE_MS))) {
      // A second look at the same shot is a better one.
      const misreading =
        old && !touched ? old.misreading / 2 : between(this.#random, -readingError, readingError);
      belief = this.#belief = {
        course: this.#forecaster.follow(puck, HORIZON_MS),
        sinceMs: playedMs,
        touch,
        misreading,
      };
    }
    const { course, sinceMs, misreading } = belief;
    const later = course.path.map((_, step) => puckAt(course, playedMs - sinceMs + step * FORECAST_STEP_MS));
    return { course: { path: later, into: course.into }, misreading };
  }

  #guard({ path, into }: Course, mallet: Point, misreading: number): Plan {
    const { stance, guardSpeed, approachSpeed } = this.#skill;
    const [puck] = path;
    const speed = mallet.y < stance.y - CONTACT ? approachSpeed : guardSpeed;
    // A puck that comes off a post would be turned in by a mallet in the goal, so it is stopped before.
    const atMouth = path.findIndex(({ x, y }) => y > GOAL_LINE_Y && Math.abs(x) < HALF_GOAL);
    if (into === 0 || atMouth > 0) {
      // Of the places in the puck's last run at the goal, the one that asks least haste.
      let best = { to: { x: clamp(puck.x, -HALF_GOAL, HALF_GOAL), y: GOAL_LINE_Y }, haste: Infinity };
      for (let step = atMouth; step > 0 && path[step].y > stance.y - CONTACT / 2; step--) {
        const to = { x: path[step].x + misreading, y: path[step].y };
        const haste = distance(mallet, to) / step;
        const early = step < atMouth - 1 || step === 1 || to.y < GOAL_LINE_Y;
        if (early && Math.abs(to.x) < 2 * HALF_GOAL && haste < best.haste) best = { to, haste };
      }
      return {
        to: puck.y < mallet.y ? best.to : roundPuck(mallet, { ...best.to, y: GOAL_LINE_Y }, puck),
        speed,
      };
    }
    // A shot that will miss is let by, from where its rebound can't be turned in.
    const passing = path.some(({ y }, step) => step < 35 && y > stance.y);
    const post = passing ? { x: 0, y: GOAL_LINE_Y } : { x: puck.x * stance.sway, y: stance.y };
    return { to: roundPuck(mallet, post, puck.y > mallet.y ? puckAt({ path }, 30) : puck), speed };
  }

  /** Weighs a few shots by how far they pass from the rival's mallet, and how soon. */
  #pickShot(puck: Puck, rival: Point, heldMs: number): Shot {
    const random = this.#random;
    const { lanes, shotsWeighed, shotSpeeds, aimError, setUpShare } = this.#skill;
    if (!this.#walking && puck.y > WALK.y + CONTACT && heldMs < WALK.heldMs && uniform(random) < setUpShare) {
      return { aim: { x: between(random, -260, 260), y: 0 }, speed: WALK.speed, walk: true };
    }
    const speed = between(random, ...shotSpeeds);
    let best = { aim: aimFor(0, 0), merit: -Infinity };
    for (let k = 0; k < shotsWeighed; k++) {
      const aim = aimFor(
        lanes[integerBelow(random, lanes.length)],
        between(random, -1, 1) * (HALF_GOAL - PUCK_RADIUS),
      );
      const way = heading(puck, aim);
      const { path, into } = this.#forecaster.follow({ ...puck, vx: way.x * speed, vy: way.y * speed }, 600);
      const merit = berthOf(path, rival) - 4 * path.length - (into === 1 ? 0 : 1000);
      if (merit > best.merit) best = { aim, merit };
    }
    return { aim: { ...best.aim, x: best.aim.x + between(random, -aimError, aimError) }, speed, walk: false };
  }

  #attack({ heldMs }: Match, course: Course, mallet: Point, rival: Point): Plan | undefined {
    const { approachSpeed } = this.#skill;
    const [puck] = course.path;
    const walkedUp = puck.y < WALK.y || puck.vy > -WALK.speed / 3;
    if (this.#walking && !walkedUp)
      return { to: { x: puck.x, y: puck.y + 2 * CONTACT }, speed: approachSpeed };
    const shot = (this.#shot ??= this.#pickShot(puck, rival, heldMs));

    // The stroke and the time that it takes depend on each other.
    let stroke = chooseStroke(puck, shot.aim, shot.speed);
    let ms = 0;
    for (let k = 0; stroke && k < 3; k++) {
      ms = Math.min(300, (1000 * distance(mallet, stroke.contact)) / stroke.speed);
      stroke = chooseStroke(puckAt(course, ms), shot.aim, shot.speed);
    }
    if (!stroke) return undefined;
    const swing = heading(mallet, stroke.contact);
    const reach = distance(mallet, stroke.contact);
    if (reach > 20 && reach < 1.5 * CONTACT && dot(swing, stroke.way) > LINED_UP - heldMs / PATIENCE_MS) {
      this.#shot = undefined;
      this.#walking = shot.walk;
      this.#waitMs = ms + 2 * STEP_MS;
      return {
        to: along(stroke.contact, swing, shot.walk ? 10 : FOLLOW_THROUGH),
        speed: stroke.speed / dot(swing, stroke.way),
      };
    }
    const soon = puckAt(
      course,
      THINK_MS + Math.min(250, (1000 * distance(mallet, stroke.start)) / approachSpeed),
    );
    const { start } = chooseStroke(soon, shot.aim, shot.speed) ?? stroke;
    return { to: roundPuck(mallet, confine(0, start), puckAt(course, THINK_MS)), speed: approachSpeed };
  }
}

export function computer(seat: Seat, seed: number, skill: Opponent): Bot<Match, Command> {
  return new Computer(seat, seed, skill);
}
