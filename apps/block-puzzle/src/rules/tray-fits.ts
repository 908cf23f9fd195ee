import { emptyGrid, fittingColumnsOf, type Grid, placeAndClear } from "./grid.ts";
import type { Cell, Shape } from "./shapes.ts";

/** A used slot is null, and the others keep their numbers. */
export type Tray = (Shape | null)[];

/** `row` and `col` are those of the shape's top left corner. */
export interface Move extends Cell {
  slot: number;
}

/** More than any tray of three needs on 9 × 9, so the search is always exhaustive there. */
const MAX_PLACEMENTS = 4_000_000;
/** On 12 × 12 a search gives up after this many placements. */
const MAX_PLACEMENTS_LARGE = 500_000;

export const countPieces = (tray: Tray): number => tray.filter((shape) => shape !== null).length;

/**
 * Finds moves that place as many of a tray's pieces as possible: a depth-first search of every order, with clears.
 */
export function searchTray(
  board: Grid,
  tray: Tray,
  maxPlacements = board.length > 9 ? MAX_PLACEMENTS_LARGE : MAX_PLACEMENTS,
): Move[] {
  const count = countPieces(tray);
  const boards = [board, ...tray.map(() => emptyGrid(board.length))];
  // The largest first: they fail soonest.
  const slots = [...tray.keys()].sort((a, b) => (tray[b]?.cells.length ?? 0) - (tray[a]?.cells.length ?? 0));
  const path = tray.map((): Move => ({ slot: 0, row: 0, col: 0 }));
  let best: Move[] = [];
  let placementsLeft = maxPlacements;

  function search(depth: number, usedSlots: number): boolean {
    if (depth > best.length) best = path.slice(0, depth).map((move) => ({ ...move }));
    if (depth === count || placementsLeft <= 0) return true;
    for (const slot of slots) {
      const shape = tray[slot];
      if (!shape || usedSlots & (1 << slot)) continue;
      for (let row = 0; row + shape.rows <= board.length; row++) {
        for (let open = fittingColumnsOf(boards[depth], shape, row); open !== 0; open &= open - 1) {
          const move = path[depth];
          move.slot = slot;
          move.row = row;
          move.col = 31 - Math.clz32(open & -open);
          placeAndClear(boards[depth], shape, row, move.col, boards[depth + 1]);
          placementsLeft--;
          if (search(depth + 1, usedSlots | (1 << slot))) return true;
        }
      }
    }
    return false;
  }

  search(0, 0);
  return best;
}
