// The first level teaches by a guided drag: a finger carries each piece from the tray to its place, again and again.
import { easeOut, fillCircle, lerp, prefersReducedMotion, tracePolyline } from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";
import type { Rect } from "@carom/physics";
import { PALETTE } from "@carom/ui";
import { fits } from "../rules/grid.ts";
import type { Puzzle } from "../rules/index.ts";
import { LEVELS } from "../rules/levels.ts";
import type { Move } from "../rules/tray-fits.ts";
import { centreAt, centreOf, GRID_SIDE, trayCellSideOf } from "./layout.ts";
import { colourOf, GHOST_COLOUR, paintPiece } from "./paint.ts";
import { dragCentreOf } from "./snapping.ts";
import { currentTheme } from "./themes.ts";

/** They fill a row, a column and a box. */
const GUIDED_MOVES: readonly Move[] = [
  { slot: 0, row: 8, col: 0 },
  { slot: 1, row: 6, col: 1 },
  { slot: 2, row: 1, col: 7 },
];
const [LOOP_MS, PRESS_MS, DRAG_MS] = [2200, 400, 1000];

/** The move to show, while the first level's first tray lasts and that move is still open. */
export function guidedMoveOf({ level, board, tray, placed }: Puzzle): Move | undefined {
  if (level !== LEVELS[0] || placed >= GUIDED_MOVES.length) return undefined;
  return GUIDED_MOVES.find((move) => {
    const shape = tray[move.slot];
    return shape && fits(board, shape, move);
  });
}

/** Marks where the piece goes. Unless the player holds one, it also shows the drag as it is at `ms`. */
export function paintGuide(
  context: CanvasRenderingContext2D,
  puzzle: Puzzle,
  slots: readonly Rect[],
  ms: number | undefined,
): void {
  const move = guidedMoveOf(puzzle);
  const shape = move && puzzle.tray[move.slot];
  if (!move || !shape) return;
  const [from, to, side] = [centreOf(slots[move.slot]), centreAt(9, move, shape), GRID_SIDE / 9];
  paintPiece(context, shape, to, side, GHOST_COLOUR, 0.66 * side);
  if (ms === undefined) return;
  // A finger holds a piece above itself, so it lets go further down.
  const lift = dragCentreOf(9, shape, { x: 0, y: 0, touch: matchMedia("(pointer: coarse)").matches }).y;
  const release = { x: to.x, y: to.y - lift };
  context.save();
  context.setLineDash([1, 11]);
  context.lineCap = "round";
  context.lineWidth = 4;
  context.strokeStyle = PALETTE.ink;
  tracePolyline(context, [from, release]);
  context.stroke();
  context.restore();
  const t = prefersReducedMotion() ? 0.55 : easeOut(clamp(((ms % LOOP_MS) - PRESS_MS) / DRAG_MS, 0, 1));
  const at = { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) };
  context.globalAlpha = 0.7;
  paintPiece(
    context,
    shape,
    at,
    lerp(trayCellSideOf(shape, slots[move.slot]), side, t),
    colourOf(currentTheme(), shape),
  );
  context.globalAlpha = 1;
  const finger = { x: at.x, y: at.y - t * lift };
  fillCircle(context, finger, 15, PALETTE.ink);
  fillCircle(context, finger, 12, PALETTE.white);
}
