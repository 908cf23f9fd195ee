import type { ReactNode } from "react";
import { m } from "#messages";
import { cellsOf, filledCellsOf, footprintOf, type Grid, outcomeOf } from "../rules/grid.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { CLEARING_COLOUR, FIRST_THEME } from "../view/paint.ts";

interface MoveDiagramProps {
  /** The board before the move. */
  board: Grid;
  shape: Shape;
  corner: Cell;
  colour: string;
  /** Words a screen reader's description, given the cells that the piece covers. */
  describe: (cells: string) => string;
}

const pathOf = (cells: readonly Cell[]): string =>
  cells.map(({ row, col }) => `M${col + 0.06} ${row + 0.06}h.88v.88h-.88z`).join("");

/** A small board with one piece placed on it, and what that clears in red. */
export function MoveDiagram({ board, shape, corner, colour, describe }: MoveDiagramProps): ReactNode {
  const piece = footprintOf(shape, corner);
  const cells = piece.map(({ row, col }) => m.result_solution_cell({ row: row + 1, column: col + 1 }));
  return (
    <svg viewBox={`0 0 ${board.length} ${board.length}`} role="img" aria-label={describe(cells.join(", "))}>
      <path d={pathOf(cellsOf(board.length))} fill={FIRST_THEME.cells[1]} />
      <path d={pathOf(filledCellsOf(board))} fill={FIRST_THEME.block} />
      <path d={pathOf(outcomeOf(board, shape, corner).clears.flat())} fill={CLEARING_COLOUR} />
      <path d={pathOf(piece)} fill={colour} />
    </svg>
  );
}
