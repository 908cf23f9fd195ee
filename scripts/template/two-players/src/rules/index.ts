import { integerSchema, type Rules } from "@carom/engine";
import type { Online } from "@carom/netplay";
import * as v from "valibot";
import { COMPUTER_BOARD, scoreOf } from "./boards.ts";
import { type Cell, COLUMNS, copyGrid, findLine, type Grid, openColumnsOf } from "./grid.ts";
import { type Setup, setupSchema } from "./setup.ts";

export type { Setup } from "./setup.ts";

const commandSchema = v.object({ column: integerSchema });
export type Command = v.InferOutput<typeof commandSchema>;
export type DiscDropped = Cell & { seat: number };

export interface State {
  mode: Setup["mode"];
  grid: Grid;
  /** The seat to move. Null once the game is over. */
  turn: number | null;
  /** The seat that has won, and the cells of its line. */
  win: { seat: number; line: Cell[] } | null;
}

export const rules: Rules<Setup, State, Command, DiscDropped> = {
  id: "new-game",
  version: 1,
  setup: setupSchema,
  command: commandSchema,
  // The server can't tell the computer's moves from made-up ones, so wins are ranked only on the player's device.
  leaderboards: false,
  start: ({ mode }) => ({ mode, grid: Array.from({ length: COLUMNS }, () => []), turn: 0, win: null }),
  apply(state, { seat, command: { column } }, emit) {
    const { grid } = state;
    if (seat !== state.turn || !openColumnsOf(grid).includes(column)) return false;
    grid[column].push(seat);
    const line = findLine(grid, column);
    if (line) state.win = { seat, line };
    state.turn = line || openColumnsOf(grid).length === 0 ? null : 1 - seat;
    emit({ column, row: grid[column].length - 1, seat });
    return true;
  },
  clone: (state) => ({ ...state, grid: copyGrid(state.grid) }),
  status({ mode, grid, turn, win }) {
    const board = mode === "computer" ? COMPUTER_BOARD.id : undefined;
    if (turn !== null) return { score: 0, over: false, turn, board };
    if (!win) return { score: 0, over: true };
    const moves = Math.ceil(grid.flat().length / 2);
    return { score: scoreOf(win.seat, moves), over: true, winner: win.seat, board };
  },
};

/** This is all that online play needs. The server and the shell do the rest. */
export const online: Online<Setup> = { kind: "turns", seats: 2, setup: { mode: "versus" } };
