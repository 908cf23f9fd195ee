import type { Setup } from "./setup.ts";

/** 0 is a straight shot. -1 and 1 are bank shots, off the rail at negative and positive x. */
export type Lane = -1 | 0 | 1;

/** How well the computer plays, and in what style. Lengths are millimetres, and speeds millimetres a second. */
export interface Skill {
  /** How long it takes to notice that the rival has hit the puck. */
  reactionMs: number;
  /** The mallet's speed in defence. */
  guardSpeed: number;
  /** The mallet's speed when it moves into position. */
  approachSpeed: number;
  /** It attacks only a puck that is slower than this, and otherwise defends. */
  playableSpeed: number;
  /** The largest sideways errors in predicting a shot, and in aiming its own. */
  readingError: number;
  aimError: number;
  /** The range of the puck's speed after its shots. */
  shotSpeeds: readonly [slowest: number, fastest: number];
  /** Where it waits: `y` from the centre line, and at `sway` times the puck's x. */
  stance: { y: number; sway: number };
  /** Each shot takes a random entry, so a repeated lane is more likely. */
  lanes: readonly Lane[];
  /** How many random shots it compares before it takes the best. */
  shotsWeighed: number;
  /** The share of its attacks in which it first pushes the puck up toward the centre line. */
  setUpShare: number;
}

export const SKILLS: Record<Setup["level"], Skill> = {
  1: {
    reactionMs: 480,
    guardSpeed: 380,
    approachSpeed: 800,
    playableSpeed: 900,
    readingError: 150,
    aimError: 330,
    shotSpeeds: [1100, 1900],
    stance: { y: 700, sway: 0.5 },
    lanes: [0],
    shotsWeighed: 1,
    setUpShare: 0,
  },
  2: {
    reactionMs: 250,
    guardSpeed: 1300,
    approachSpeed: 2000,
    playableSpeed: 1500,
    readingError: 75,
    aimError: 90,
    shotSpeeds: [3400, 5000],
    stance: { y: 730, sway: 0.2 },
    lanes: [0],
    shotsWeighed: 2,
    setUpShare: 0,
  },
  3: {
    reactionMs: 180,
    guardSpeed: 2000,
    approachSpeed: 2600,
    playableSpeed: 1300,
    readingError: 60,
    aimError: 30,
    shotSpeeds: [6200, 8200],
    stance: { y: 880, sway: 0.06 },
    lanes: [-1, 1, -1, 1, -1, 1, 0],
    shotsWeighed: 5,
    setUpShare: 0.4,
  },
  4: {
    reactionMs: 160,
    guardSpeed: 3600,
    approachSpeed: 3600,
    playableSpeed: 1500,
    readingError: 35,
    aimError: 14,
    shotSpeeds: [7500, 9500],
    stance: { y: 850, sway: 0.08 },
    lanes: [-1, 0, 0, 1],
    shotsWeighed: 12,
    setUpShare: 0.7,
  },
};
