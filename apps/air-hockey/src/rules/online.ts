import type { Online } from "@carom/netplay";
import type { Command } from "./commands.ts";
import { type Match, type MatchEvent, pucksOf } from "./match.ts";
import { GOAL_TARGETS, type Setup, TABLE_IDS } from "./setup.ts";

/** A room stores its setup's index, so new setups go at the end. */
export const SETUPS = [undefined, ...TABLE_IDS].flatMap((table) =>
  GOAL_TARGETS.map((firstTo) => ({ mode: "two-players", firstTo, ...(table && { table }) }) as const),
);

export const online: Online<Setup, Match, Command, MatchEvent> = {
  kind: "realtime",
  seats: 2,
  setup: SETUPS[0],
  setups: SETUPS,
  // The rules count down to each serve themselves.
  countdownMs: 0,
  continuous: ["move"],
  codec: {
    pack: ({ x, y, speed }) => (speed === undefined ? [x, y] : [x, y, speed]),
    unpack(packed) {
      const fields: unknown[] = Array.isArray(packed) ? packed : [];
      const [x, y, speed] = fields;
      return speed === undefined ? { type: "move", x, y } : { type: "move", x, y, speed };
    },
  },
  // A mallet's hit is what the rival can't predict.
  isUrgent: ({ seat }) => seat !== undefined,
  checksum(match) {
    const { world, goals } = match;
    const sum = pucksOf(match).reduce((total, { puck }) => {
      const { x, y } = puck === null ? { x: goals[0], y: goals[1] } : world.disc(puck);
      return total + Math.round(1000 * x + 7000 * y);
    }, 0);
    return sum & 0x7fff;
  },
};
