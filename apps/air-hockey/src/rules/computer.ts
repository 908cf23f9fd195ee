import { type Bot, between, clamp, createRandom, length, uniform } from "@carom/engine";
import type { Point } from "@carom/physics";
import { type Command, move } from "./commands.ts";
import { STEP_MS } from "./mallet.ts";
import type { Match } from "./match.ts";
import { confine, HALF_GOAL, HALF_LENGTH, PUCK_RADIUS, rivalOf, type Seat, sideOf } from "./table.ts";
import {
  ahead,
  along,
  CONTACT,
  chooseStroke,
  distance,
  heading,
  LANE,
  type Puck,
  roundPuck,
} from "./tactics.ts";

/** What makes the computer beatable. Lengths are millimetres, and speeds millimetres a second. */
export interface Skill {
  /** How late it sees what happens in the other half. */
  reactionMs: number;
  guardSpeed: number;
  /** The most by which it misreads a shot, and misses its own aim. */
  readingError: number;
  aimError: number;
  strokeSpeeds: readonly [slowest: number, fastest: number];
}

export const COMPETENT: Skill = {
  reactionMs: 180,
  guardSpeed: 1400,
  readingError: 70,
  aimError: 70,
  strokeSpeeds: [1900, 3100],
};

const THINK_MS = 30;
/** So near the goal that no rebound gets in behind the mallet. */
const GUARD_Y = 880;
const APPROACH_SPEED = 2200;
/** A puck that is faster than this is guarded against, not gone after. */
const PLAYABLE_SPEED = 1300;
const BANK_SHARE = 0.35;
/** How nearly behind the puck the mallet must be to strike, as a cosine. Waiting makes it less choosy. */
const LINED_UP = 0.97;
const PATIENCE_MS = 4000;
const STROKE_MS = 90;

interface Plan {
  to: Point;
  speed: number;
}

/** The computer as a player: it guards its goal, and gets behind a slow puck to shoot or bank it. */
export function computer(seat: Seat, seed: number, skill: Skill = COMPETENT): Bot<Match, Command> {
  const random = createRandom(seed + seat);
  const side = sideOf(seat);
  const mirrored = ({ x, y }: Point): Point => ({ x, y: y * side });
  /** The puck at each of the last thoughts, oldest first. */
  const memory: Puck[] = [];
  let waitMs = 0;
  let misreading = 0;
  let shot: { aim: Point; speed: number; ageMs: number } | undefined;
  let last: Command | undefined;

  function perceive(puck: Puck): Puck {
    memory.push(puck);
    if (memory.length > 1 + skill.reactionMs / THINK_MS) memory.shift();
    const [old] = memory;
    return old.y < 0 ? { ...old, ...ahead(old, ((memory.length - 1) * THINK_MS) / 1000) } : puck;
  }

  function guard(mallet: Point, puck: Puck): Plan {
    const incoming = puck.vy > PLAYABLE_SPEED / 2 && puck.y < GUARD_Y;
    if (!incoming) misreading = between(random, -skill.readingError, skill.readingError);
    const crossing = (y: number): number => ahead(puck, (y - puck.y) / puck.vy).x + misreading;
    // Going after a shot that will miss only risks turning its rebound in.
    const threat = incoming && Math.abs(crossing(HALF_LENGTH - PUCK_RADIUS)) < HALF_GOAL + PUCK_RADIUS;
    const x = threat ? crossing(GUARD_Y - CONTACT / 2) : puck.x / 12;
    const post = { x: clamp(x, -HALF_GOAL, HALF_GOAL), y: GUARD_Y };
    const to = incoming && puck.y < mallet.y ? post : roundPuck(mallet, post, puck);
    return { to, speed: mallet.y < GUARD_Y - CONTACT ? APPROACH_SPEED : skill.guardSpeed };
  }

  /** Picks the side of the goal that the rival leaves open, straight or off a rail. */
  function pickAim(rival: Point): Point {
    const open = rival.x + between(random, -40, 40) > 0 ? -1 : 1;
    const x = open * 0.65 * HALF_GOAL + between(random, -skill.aimError, skill.aimError);
    // The rail takes some of the puck's sideways speed, so a bank aims a little wide of the mirror image.
    return { x: uniform(random) < BANK_SHARE ? open * 2.1 * LANE - x / 2 : x, y: -HALF_LENGTH };
  }

  function attack(mallet: Point, puck: Puck, rival: Point): Plan {
    shot ??= { aim: pickAim(rival), speed: between(random, ...skill.strokeSpeeds), ageMs: 0 };
    shot.ageMs += THINK_MS;
    const soon = ahead(puck, Math.max(0, distance(mallet, puck) - CONTACT) / shot.speed);
    const { way, start } = chooseStroke(soon, shot.aim);
    const toPuck = heading(mallet, soon);
    const linedUp = toPuck.x * way.x + toPuck.y * way.y > LINED_UP - shot.ageMs / PATIENCE_MS / 4;
    if (!linedUp) return { to: roundPuck(mallet, start, soon), speed: APPROACH_SPEED };
    if (distance(mallet, soon) > 2.5 * CONTACT) return { to: start, speed: APPROACH_SPEED };

    const { speed } = shot;
    const contact = along(soon, way, -CONTACT);
    shot = undefined;
    waitMs = STROKE_MS;
    return {
      to: along(contact, distance(mallet, contact) > 20 ? heading(mallet, contact) : toPuck, CONTACT),
      speed,
    };
  }

  function think({ world, mallets, puck: handle }: Match): Plan {
    if (handle === null) {
      memory.length = 0;
      shot = undefined;
      return { to: { x: 0, y: GUARD_Y }, speed: skill.guardSpeed / 2 };
    }
    const disc = world.disc(handle);
    const puck = perceive({ ...mirrored(disc), vx: disc.vx, vy: disc.vy * side });
    const mallet = mirrored(world.disc(mallets[seat].disc));
    if (ahead(puck, 0.2).y > -10 && puck.y > -10 && length(puck.vx, puck.vy) < PLAYABLE_SPEED) {
      return attack(mallet, puck, mirrored(world.disc(mallets[rivalOf(seat)].disc)));
    }
    shot = undefined;
    return guard(mallet, puck);
  }

  return {
    seat,
    play(match) {
      waitMs -= STEP_MS;
      if (waitMs > 0) return undefined;
      waitMs = THINK_MS;
      const { to, speed } = think(match);
      const command = { ...move(mirrored(confine(0, to))), speed: Math.round(speed) };
      if (last?.speed === command.speed && distance(last, command) < 4) return undefined;
      return (last = command);
    },
  };
}
