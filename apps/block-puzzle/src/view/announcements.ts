// Text for screen readers. Rows and columns count from 1.
import { formatTally } from "@carom/shell";
import { type Board, fits, outcomeOf } from "../rules/board.ts";
import type { Puzzle, PuzzleEvent } from "../rules/index.ts";
import { countPieces, type Tray } from "../rules/packing.ts";
import type { Cell, Shape } from "../rules/shapes.ts";

export function describePiece(slot: number, { name, rows, cols, cells }: Shape): string {
  const lines = name.split("/").map((line) => line.replaceAll("#", "block ").replaceAll(".", "gap ").trim());
  const form = cells.length === rows * cols ? "solid" : `row by row: ${lines.join("; ")}`;
  return `Piece ${slot + 1}, ${cols} wide and ${rows} high, ${form}.`;
}

export const describeTray = (tray: Tray): string =>
  tray.flatMap((shape, slot) => (shape ? describePiece(slot, shape) : [])).join(" ");

export function describePlacement(board: Board, shape: Shape, corner: Cell): string {
  const place = `Row ${corner.row + 1}, column ${corner.col + 1}`;
  if (!fits(board, shape, corner)) return `${place}: blocked.`;
  const { length } = outcomeOf(board, shape, corner).clears;
  return `${place}: fits${length > 0 ? `, and clears ${length}` : ""}.`;
}

export function describeMove(
  { score, tray, over, dealt }: Puzzle,
  { clears, points }: PuzzleEvent & { type: "placed" },
): string {
  const result = `Placed. ${formatTally(clears.length, "clear")}, ${formatTally(points, "point")}. Score ${score}.`;
  const next =
    tray === dealt.tray
      ? `New tray. ${describeTray(tray)}`
      : `Left: ${formatTally(countPieces(tray), "piece")}.`;
  return `${result} ${over ? "No piece fits: the game is over." : next}`;
}
