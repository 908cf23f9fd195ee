import { type Board, drop, emptyBoard, openings } from "./board.ts";
import type { Cell, Shape } from "./shapes.ts";

/** A used slot is null, and the others keep their numbers. */
export type Tray = (Shape | null)[];

/** `row` and `col` are those of the shape's top left corner. */
export interface Move extends Cell {
  slot: number;
}

/** More than any tray of three can take on 9 × 9, so that search is always complete. */
const MOST_TRIES = 4_000_000;
/** On 12 × 12 a search gives up after this many placements. */
const MOST_TRIES_LARGE = 500_000;

export const piecesIn = (tray: Tray): number => tray.filter((shape) => shape !== null).length;

/** As many of a tray's pieces as can be placed, trying every order and counting clears. */
export function pack(
  board: Board,
  tray: Tray,
  tries = board.length > 9 ? MOST_TRIES_LARGE : MOST_TRIES,
): Move[] {
  const count = piecesIn(tray);
  const boards = [board, ...tray.map(() => emptyBoard(board.length))];
  // The largest first: they fail soonest.
  const slots = [...tray.keys()].sort((a, b) => (tray[b]?.cells.length ?? 0) - (tray[a]?.cells.length ?? 0));
  const path = tray.map((): Move => ({ slot: 0, row: 0, col: 0 }));
  let best: Move[] = [];
  let left = tries;

  function search(depth: number, used: number): boolean {
    if (depth > best.length) best = path.slice(0, depth).map((move) => ({ ...move }));
    if (depth === count || left <= 0) return true;
    for (const slot of slots) {
      const shape = tray[slot];
      if (!shape || used & (1 << slot)) continue;
      for (let row = 0; row + shape.rows <= board.length; row++) {
        for (let open = openings(boards[depth], shape, row); open !== 0; open &= open - 1) {
          const move = path[depth];
          move.slot = slot;
          move.row = row;
          move.col = 31 - Math.clz32(open & -open);
          drop(boards[depth], shape, row, move.col, boards[depth + 1]);
          left--;
          if (search(depth + 1, used | (1 << slot))) return true;
        }
      }
    }
    return false;
  }

  search(0, 0);
  return best;
}
