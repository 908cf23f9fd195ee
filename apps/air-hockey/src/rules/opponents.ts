import type { Setup } from "./commands.ts";

/** A shot goes straight, or off the rail on the side of this sign. */
export type Lane = -1 | 0 | 1;

/** How well the computer plays, and in what style. Lengths are millimetres, and speeds millimetres a second. */
export interface Opponent {
  name: string;
  /** A line on how it plays. */
  style: string;
  /** For how long after the rival's touch it still follows the puck's old course. */
  reactionMs: number;
  guardSpeed: number;
  approachSpeed: number;
  /** A puck that is faster than this is guarded against, not gone after. */
  playableSpeed: number;
  /** The most by which it misreads a shot, and misses its own aim. */
  readingError: number;
  aimError: number;
  /** The puck's speed off its mallet. */
  shotSpeeds: readonly [slowest: number, fastest: number];
  /** Where it waits: how far from the centre line, and what share of the puck's sideways travel it follows. */
  stance: { y: number; sway: number };
  lanes: readonly Lane[];
  /** How many shots it weighs against where the rival stands, before it takes the best. */
  shotsWeighed: number;
  /** The share of its attacks in which it first walks the puck up to the centre line. */
  setUpShare: number;
}

export const OPPONENTS: Record<Setup["level"], Opponent> = {
  1: {
    name: "Rookie",
    style: "Rookie taps gently, and wanders after the puck.",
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
    name: "Slugger",
    style: "Slugger stands well forward, and hits everything straight back.",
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
    name: "Banker",
    style: "Banker sits deep, and comes at you off the rails.",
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
    name: "Ace",
    style: "Ace walks the puck up, and fires through whatever you leave open.",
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
