// The hub imports this file through the manifest, so it must not import the rules' index.
import type { Board } from "@carom/scoring";
import { COLUMNS, ROWS } from "./grid.ts";

/** Ranks the player's own games against the computer. */
export const COMPUTER_BOARD: Board = { id: "computer", mode: "computer" };

/** One more than the most moves that a player can have. */
const MOVE_LIMIT = Math.ceil((COLUMNS * ROWS) / 2) + 1;

/** A score is seat 0's: above 0 for a win, below for a loss, and the further from 0 the fewer moves the winner needed. */
export const scoreOf = (winner: number, moves: number): number =>
  (winner === 0 ? 1 : -1) * (MOVE_LIMIT - moves);

/** How many moves the winner needed. */
export const movesOf = (score: number): number => MOVE_LIMIT - Math.abs(score);
