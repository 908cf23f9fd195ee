import * as v from "valibot";
import { createRandom, type Random, type Rules, randomIntBelow } from "./index.ts";

export interface Tally {
  random: Random;
  steps: number;
  total: number;
  lastStep: number;
}

/** The smallest timed game: each step adds a random digit, and a player adds a positive amount. */
export const tally: Rules<{ mode: "plain"; steps: number }, Tally, { add: number }, number> = {
  id: "tally",
  version: 1,
  setup: v.object({ mode: v.literal("plain"), steps: v.optional(v.number(), 120) }),
  command: v.object({ add: v.number() }),
  start: (setup, seed) => ({ random: createRandom(seed), steps: 0, total: 0, lastStep: setup.steps }),
  apply(state, { command }, emit) {
    if (command.add <= 0) return false;
    state.total += command.add * state.steps;
    emit(state.total);
    return true;
  },
  clock: {
    stepMs: 1000 / 60,
    step(state) {
      state.steps++;
      state.total += randomIntBelow(state.random, 10);
    },
  },
  clone: (state) => ({ ...state, random: { ...state.random } }),
  status: (state) => ({ score: state.total, over: state.steps >= state.lastStep }),
};
