import type { Rules } from "@carom/engine";
import type { Command } from "./commands.ts";
import { STEP_MS } from "./mallet.ts";
import { type Match, type MatchEvent, stepMatch } from "./match.ts";
import { matchRules } from "./match-rules.ts";
import type { Setup } from "./setup.ts";
import { startTrick, stepTrick, trickStatusOf } from "./trick-shots.ts";

export { type Command, move } from "./commands.ts";
export { createComputer } from "./computer.ts";
export { SKILLS } from "./computer-skills.ts";
export * from "./deprecated.ts";
export type { Match, MatchEvent } from "./match.ts";
export { online } from "./online.ts";
export { type Setup } from "./setup.ts";

/** Matches and trick shots. */
export const rules: Rules<Setup, Match, Command, MatchEvent> = {
  ...matchRules,

  start: (setup, seed) =>
    setup.mode === "trick" ? startTrick(setup.trick ?? 1) : matchRules.start(setup, seed),

  apply(match, input, emit) {
    if (match.attempt && (input.seat !== 0 || trickStatusOf(match, match.attempt).over)) return false;
    return matchRules.apply(match, input, emit);
  },

  clock: {
    stepMs: STEP_MS,
    step: (match, emit) => (match.attempt ? stepTrick(match, match.attempt, emit) : stepMatch(match, emit)),
  },

  status: (match) => (match.attempt ? trickStatusOf(match, match.attempt) : matchRules.status(match)),
};
