import type { Rules } from "@carom/engine";
import { boardIdOf } from "./boards.ts";
import { type Command, commandSchema } from "./commands.ts";
import { aimMallet, MAX_MALLET_SPEED, STEP_MS } from "./mallet.ts";
import { copyMatch, type Match, type MatchEvent, startMatch, stepMatch, winnerOf } from "./match.ts";
import { type Setup, setupSchema } from "./setup.ts";
import { clampToHalf } from "./table.ts";

/** The rules without the trick shots, which the menu doesn't download. */
export const matchRules: Rules<Setup, Match, Command, MatchEvent> = {
  id: "air-hockey",
  version: 1,
  setup: setupSchema,
  command: commandSchema,
  leaderboards: false,

  start: ({ mode, level, firstTo, table }) =>
    startMatch(firstTo, mode === "computer" ? boardIdOf(level, firstTo, table) : undefined, table),

  apply(match, { seat, command }) {
    if ((seat !== 0 && seat !== 1) || winnerOf(match) !== undefined) return false;
    aimMallet(match.mallets[seat], clampToHalf(seat, command), command.speed ?? MAX_MALLET_SPEED);
    return true;
  },

  clock: { stepMs: STEP_MS, step: stepMatch },

  clone: (match) => copyMatch(match),

  /** The score is seat 0's lead. */
  status(match) {
    const winner = winnerOf(match);
    return { score: match.goals[0] - match.goals[1], over: winner !== undefined, board: match.board, winner };
  },
};
