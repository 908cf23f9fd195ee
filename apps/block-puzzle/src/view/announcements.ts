// Text for screen readers. Rows and columns count from 1.
import { m } from "#messages";
import { fits, type Grid, outcomeOf } from "../rules/grid.ts";
import type { Puzzle, PuzzleEvent } from "../rules/index.ts";
import { isGoalMet, remainsOf } from "../rules/levels.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { countPieces, type Tray } from "../rules/tray-fits.ts";

/** One row of a shape's picture, cell by cell: "##." is "block block gap". */
const describeShapeRow = (row: string): string =>
  Array.from(row, (mark) => (mark === "#" ? m.shape_block() : m.shape_gap())).join(" ");

export function describePiece(slot: number, { name, rows, cols, cells }: Shape): string {
  const piece = { number: slot + 1, width: cols, height: rows };
  if (cells.length === rows * cols) return m.shape_solid(piece);
  return m.shape_by_rows({ ...piece, rows: name.split("/").map(describeShapeRow).join("; ") });
}

export const describeTray = (tray: Tray): string =>
  tray.flatMap((shape, slot) => (shape ? describePiece(slot, shape) : [])).join(" ");

export function describePlacement(board: Grid, shape: Shape, corner: Cell): string {
  const cell = { row: corner.row + 1, column: corner.col + 1 };
  if (!fits(board, shape, corner)) return m.announce_blocked(cell);
  const count = outcomeOf(board, shape, corner).clears.length;
  return count > 0 ? m.announce_fits_and_clears({ ...cell, count }) : m.announce_fits(cell);
}

function describeNextTurn({ tray, over, dealt, goal, level, placed }: Puzzle): string {
  if (goal && isGoalMet(goal)) return m.popup_solved();
  if (placed === level?.limit) return m.play_out_of_pieces();
  if (over) return m.announce_game_over();
  if (tray === dealt.tray) return m.announce_new_tray({ pieces: describeTray(tray) });
  return m.announce_pieces_left({ count: countPieces(tray) });
}

export function describeMove(puzzle: Puzzle, { clears, points }: PuzzleEvent & { type: "placed" }): string {
  const { goal, score } = puzzle;
  const outcome = goal
    ? m.announce_goal_left(remainsOf(goal))
    : m.announce_placed({ clears: clears.length, points, score });
  return `${outcome} ${describeNextTurn(puzzle)}`;
}
