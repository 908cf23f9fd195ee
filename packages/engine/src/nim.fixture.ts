import * as v from "valibot";
import type { Bot, Rules } from "./index.ts";

export interface Nim {
  sticks: number;
  turn: number;
}

/** The smallest game of turns: two seats take one or two of five sticks, and the last stick wins. */
export const nim: Rules<{ mode: "plain" }, Nim, number, number> = {
  id: "nim",
  version: 1,
  setup: v.object({ mode: v.literal("plain") }),
  command: v.number(),
  start: () => ({ sticks: 5, turn: 0 }),
  apply(state, { seat, command }, emit) {
    if (seat !== state.turn || ![1, 2].includes(command) || command > state.sticks) return false;
    state.sticks -= command;
    state.turn = 1 - seat;
    emit(state.sticks);
    return true;
  },
  clone: (state) => ({ ...state }),
  status: ({ sticks, turn }) =>
    sticks > 0 ? { score: 0, over: false, turn } : { score: 0, over: true, winner: 1 - turn },
};

/** A bot that always takes one stick. */
export const createTaker = (seat: number): Bot<Nim, number> => ({ seat, play: () => 1 });
