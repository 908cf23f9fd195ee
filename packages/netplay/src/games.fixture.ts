// One small game of each kind.
import { type Rules, randomIntBelow } from "@carom/engine";
import * as v from "valibot";
import type { OnlineGame } from "./online.ts";
import type { Player, SimulatedClientOptions } from "./simulation/simulated-client.ts";
import { Simulation, type SimulationOptions } from "./simulation/simulation.ts";

const setupSchema = v.object({
  mode: v.picklist(["short", "long"]),
  device: v.optional(v.string()),
});
type Setup = v.InferOutput<typeof setupSchema>;
const commandSchema = v.variant("type", [
  v.object({ type: v.literal("add"), points: v.pipe(v.number(), v.integer()) }),
  v.object({ type: v.literal("undo") }),
]);
export type Command = v.InferOutput<typeof commandSchema>;
export const add = (points: number): Command => ({ type: "add", points });

export interface State {
  /** By seat. */
  points: number[];
  goal: number;
  steps: number;
  turn: number;
  /** How many more steps the last shot rolls. */
  rolling: number;
  /** The time of each command that was accepted. */
  times: number[];
}
export type Game = OnlineGame<Setup, State, Command, number>;

const winnerOf = ({ points, goal }: State) =>
  points.some((each) => each >= goal) ? points.findIndex((each) => each >= goal) : undefined;

/** Each command adds 1 to 10 points. The first to 10 wins a short game, and the first to 100 a long one. */
const base: Rules<Setup, State, Command, number> = {
  id: "points",
  version: 1,
  setup: setupSchema,
  command: commandSchema,
  start: ({ mode }) => ({
    points: [0, 0],
    goal: mode === "short" ? 10 : 100,
    steps: 0,
    turn: 0,
    rolling: 0,
    times: [],
  }),
  apply(state, { at, seat, command }, emit) {
    const points = command.type === "add" ? command.points : -1;
    if (command.type === "add" && (points < 1 || points > 10)) return false;
    state.points[seat] += points;
    state.times.push(at);
    emit(points);
    return true;
  },
  clone: (state) => ({ ...state, points: [...state.points], times: [...state.times] }),
  status: (state) => ({
    score: state.points[0],
    over: winnerOf(state) !== undefined,
    winner: winnerOf(state),
  }),
};
const clock = { stepMs: 10, step: (state: State) => void state.steps++ };
const setups = [{ mode: "short" }, { mode: "long" }] as const;
const offer = { setup: setups[0], setups, barred: ["undo"] };

export const realtime: Game = {
  rules: { ...base, clock },
  online: { ...offer, kind: "realtime", seats: 2, checksum: ({ points }) => points[0] + 200 * points[1] },
};

export const turns: Game = {
  rules: {
    ...base,
    apply(state, input, emit) {
      if (input.seat !== state.turn || !base.apply(state, input, emit)) return false;
      state.turn = 1 - state.turn;
      return true;
    },
    status: (state) => ({
      ...base.status(state),
      turn: winnerOf(state) === undefined ? state.turn : undefined,
    }),
  },
  online: { ...offer, kind: "turns", seats: 2, limitMs: 20_000 },
};

/** A shot rolls for half a second for each point, and scores only when it stops. Meanwhile it is nobody's turn. */
export const rollingTurns: Game = {
  rules: {
    ...base,
    apply(state, { at, seat, command }) {
      if (seat !== state.turn || state.rolling > 0 || command.type !== "add" || command.points < 1)
        return false;
      state.rolling = 50 * command.points;
      state.times.push(at);
      return true;
    },
    clock: {
      stepMs: 10,
      step(state, emit) {
        if (state.rolling === 0) return;
        state.steps++;
        if (--state.rolling > 0) return;
        state.points[state.turn] += state.steps / 50;
        emit(state.steps / 50);
        state.steps = 0;
        state.turn = 1 - state.turn;
      },
    },
    status: (state) => ({ ...turns.rules.status(state), ...(state.rolling > 0 && { turn: undefined }) }),
  },
  online: turns.online,
};

/** A race of 20 seconds on the rules' own clock. */
export const timedRace: Game = {
  rules: { ...base, clock, status: ({ points, steps }) => ({ score: points[0], over: steps >= 2000 }) },
  online: { ...offer, kind: "race", seats: { min: 2, max: 32 } },
};

/** A race with no clock, which netplay ends after 20 seconds. A run is over at its goal. */
export const untimedRace: Game = { rules: base, online: { ...timedRace.online, limitMs: 20_000 } };

export const player: Player<State, Command> = (_state, _seat, random) => add(1 + randomIntBelow(random, 2));

/** A room with a page for each id. The first is the host. */
export async function openRoom(
  game: Game,
  ids = ["ann", "bob"],
  options: SimulationOptions & SimulatedClientOptions<State, Command> = {},
) {
  const simulation = new Simulation(game, options);
  for (const id of ids) await simulation.join(id, options);
  await simulation.run(100);
  return [simulation, ...simulation.clients] as const;
}

/** The same, with a match between those who have seats, which every page has been sent. */
export async function openMatch(...args: Parameters<typeof openRoom>) {
  const opened = await openRoom(...args);
  await opened[0].startMatch();
  await opened[0].run(200);
  return opened;
}
