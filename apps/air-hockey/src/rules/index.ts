import type { Rules } from "@carom/engine";
import { boardIdOf } from "./boards.ts";
import { type Command, commandSchema } from "./commands.ts";
import { aimMallet, MAX_MALLET_SPEED, STEP_MS } from "./mallet.ts";
import { copyMatch, type Match, type MatchEvent, startMatch, stepMatch, winnerOf } from "./match.ts";
import { type Setup, setupSchema } from "./setup.ts";
import { clampToHalf } from "./table.ts";
import { startTrick, stepTrick, trickStatusOf } from "./trick-shots.ts";

export { type Command, move } from "./commands.ts";
export { createComputer } from "./computer.ts";
export { SKILLS } from "./computer-skills.ts";
export * from "./deprecated.ts";
export type { Match, MatchEvent } from "./match.ts";
export { online } from "./online.ts";
export { type Setup } from "./setup.ts";

export const rules: Rules<Setup, Match, Command, MatchEvent> = {
  id: "air-hockey",
  version: 1,
  setup: setupSchema,
  command: commandSchema,
  leaderboards: false,

  start({ mode, level, firstTo, table, trick = 1 }) {
    if (mode === "trick") return startTrick(trick);
    return startMatch(firstTo, mode === "computer" ? boardIdOf(level, firstTo, table) : undefined, table);
  },

  apply(match, { seat, command }) {
    if ((seat !== 0 && seat !== 1) || winnerOf(match) !== undefined) return false;
    if (match.attempt && (seat === 1 || trickStatusOf(match, match.attempt).over)) return false;
    aimMallet(match.mallets[seat], clampToHalf(seat, command), command.speed ?? MAX_MALLET_SPEED);
    return true;
  },

  clock: {
    stepMs: STEP_MS,
    step: (match, emit) => (match.attempt ? stepTrick(match, match.attempt, emit) : stepMatch(match, emit)),
  },

  clone: (match) => copyMatch(match),

  /** A match's score is seat 0's lead. */
  status(match) {
    if (match.attempt) return trickStatusOf(match, match.attempt);
    const winner = winnerOf(match);
    return { score: match.goals[0] - match.goals[1], over: winner !== undefined, board: match.board, winner };
  },
};
