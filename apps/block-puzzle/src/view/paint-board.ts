// What lies on the board: blocks in the colours of their pieces, and a level's ice and gems.
import { fillRoundedRect, type Point, tracePolyline } from "@carom/canvas-renderer";
import { PALETTE } from "@carom/ui";
import { filledCellsOf, isFilled } from "../rules/grid.ts";
import type { Puzzle } from "../rules/index.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { centreAt, GRID_SIDE } from "./layout.ts";
import { colourOf, paintBlock, type Theme } from "./paint.ts";

export const GEM_COLOUR = "#ff3d7f";
export const ICE_COLOUR = "#a5e3fb";
const ICE_EDGE_COLOUR = "#3f9fcf";
/** Outlines in units of a cell's side, from its centre. */
const pointsOf = (...numbers: number[]): Point[] =>
  numbers.flatMap((x, k) => (k % 2 === 0 ? [{ x, y: numbers[k + 1] }] : []));
const GEM = pointsOf(-0.17, -0.24, 0.17, -0.24, 0.31, -0.06, 0, 0.3, -0.31, -0.06);
const GEM_FACET = pointsOf(-0.17, -0.24, 0.17, -0.24, 0.31, -0.06, -0.31, -0.06);
const GLINTS = [pointsOf(-0.3, -0.08, -0.08, -0.3), pointsOf(-0.3, 0.1, 0.1, -0.3)];
const CRACKS = [
  pointsOf(-0.1, -0.44, 0.04, -0.16, -0.12, 0.02, 0.1, 0.2, 0.02, 0.44),
  pointsOf(0.04, -0.16, 0.26, -0.1, 0.44, -0.22),
  pointsOf(-0.12, 0.02, -0.44, 0.14),
];

/** The shape that filled a cell. The rules keep no colours, so this looks back through the undo stack. */
export function shapeAt({ past, board, tray, dealt }: Puzzle, cell: Cell): Shape | undefined {
  const before = past.findLastIndex((turn) => !isFilled(turn.board, cell));
  if (before < 0 || !isFilled(board, cell)) return undefined;
  const after = past.at(before + 1) ?? { tray, dealt };
  const wasLastPiece = after.dealt !== past[before].dealt;
  return past[before].tray.find((shape, slot) => shape && (wasLastPiece || !after.tray[slot])) ?? undefined;
}

function inCell(context: CanvasRenderingContext2D, { x, y }: Point, side: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(side, side);
  context.lineJoin = context.lineCap = "round";
  paint();
  context.restore();
}

export function paintGem(context: CanvasRenderingContext2D, centre: Point, side: number): void {
  inCell(context, centre, side, () => {
    tracePolyline(context, GEM);
    context.closePath();
    context.strokeStyle = PALETTE.white;
    context.lineWidth = 0.12;
    context.stroke();
    context.fillStyle = GEM_COLOUR;
    context.fill();
    tracePolyline(context, GEM_FACET);
    context.fillStyle = "#ffffff66";
    context.fill();
  });
}

function paintIce(context: CanvasRenderingContext2D, centre: Point, side: number, isCracked: boolean): void {
  inCell(context, centre, side, () => {
    fillRoundedRect(context, { x: -0.46, y: -0.46, width: 0.92, height: 0.92 }, 0.12, ICE_EDGE_COLOUR);
    fillRoundedRect(
      context,
      { x: -0.41, y: -0.41, width: 0.82, height: 0.82 },
      0.08,
      isCracked ? "#dff5fe" : ICE_COLOUR,
    );
    context.strokeStyle = isCracked ? ICE_EDGE_COLOUR : "#fff";
    context.lineWidth = 0.06;
    for (const line of isCracked ? CRACKS : GLINTS) {
      tracePolyline(context, line);
      context.stroke();
    }
  });
}

export function paintBoard(context: CanvasRenderingContext2D, puzzle: Puzzle, theme: Theme): void {
  const { board, goal } = puzzle;
  const side = GRID_SIDE / board.length;
  for (const cell of filledCellsOf(board)) {
    const [centre, shape] = [centreAt(board.length, cell), shapeAt(puzzle, cell)];
    const isIce = goal && isFilled(goal.ice, cell);
    if (isIce) paintIce(context, centre, side, isFilled(goal.cracked, cell));
    else paintBlock(context, centre, side, shape ? colourOf(theme, shape) : theme.block);
    if (goal && isFilled(goal.gems, cell)) paintGem(context, centre, isIce ? 0.8 * side : side);
  }
}
