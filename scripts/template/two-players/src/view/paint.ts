import { fillCircle, fillRoundedRect, type Point, strokeCircle } from "@carom/canvas-renderer";
import { type Cell, COLUMNS, type Grid, ROWS } from "../rules/grid.ts";

export const BACKGROUND_COLOUR = "#0c4a55";
/** By seat. */
export const DISC_COLOURS = ["#ff6247", "#ffc933"];
const RACK_COLOUR = "#f4efe4";
const HOLE_COLOUR = "#08343d";
const EMBOSS_COLOUR = "#00000030";
const HIGHLIGHT_COLOUR = "#ffffff";

const CELL_SIZE = 100;
const DISC_RADIUS = 42;
const HOLE_RADIUS = 40;
const RACK = { x: 12, y: 118, width: COLUMNS * CELL_SIZE + 24, height: ROWS * CELL_SIZE + 24 };
/** The rack, with room above it for the disc that is about to be dropped. */
export const SCENE = { width: RACK.width + 2 * RACK.x, height: RACK.y + RACK.height + 24 };
/** Where a disc waits. */
export const HELD_ROW = ROWS + 0.2;

export const centreOf = ({ column, row }: Cell): Point => ({
  x: SCENE.width / 2 + (column - (COLUMNS - 1) / 2) * CELL_SIZE,
  y: RACK.y + RACK.height / 2 - (row - (ROWS - 1) / 2) * CELL_SIZE,
});

/** The column under a point, which is outside the grid if the point is beside it. */
export const columnAt = ({ x }: Point): number => Math.floor((x - SCENE.width / 2) / CELL_SIZE + COLUMNS / 2);

/** Each seat's discs have their own mark, for players who can't tell the colours apart. */
export function paintDisc(context: CanvasRenderingContext2D, cell: Cell, seat: number): void {
  const centre = centreOf(cell);
  fillCircle(context, centre, DISC_RADIUS, DISC_COLOURS[seat]);
  if (seat === 0) strokeCircle(context, centre, 23, EMBOSS_COLOUR, 7);
  else fillCircle(context, centre, 13, EMBOSS_COLOUR);
}

/** The rack with its discs. `heightOf` gives the row to paint a disc at, which for a falling one is above its own. */
export function paintGrid(
  context: CanvasRenderingContext2D,
  grid: Grid,
  heightOf = ({ row }: Cell): number => row,
): void {
  fillRoundedRect(context, RACK, 40, HOLE_COLOUR);
  grid.forEach((discs, column) =>
    discs.forEach((seat, row) => paintDisc(context, { column, row: heightOf({ column, row }) }, seat)),
  );
  // The front has holes cut in it, so discs fall behind it.
  context.beginPath();
  context.roundRect(RACK.x, RACK.y, RACK.width, RACK.height, 32);
  for (let k = 0; k < COLUMNS * ROWS; k++) {
    const { x, y } = centreOf({ column: k % COLUMNS, row: Math.floor(k / COLUMNS) });
    context.moveTo(x + HOLE_RADIUS, y);
    context.arc(x, y, HOLE_RADIUS, 0, 2 * Math.PI);
  }
  context.fillStyle = RACK_COLOUR;
  context.fill("evenodd");
}

/** Shows where the held disc would land. */
export function paintLanding(context: CanvasRenderingContext2D, cell: Cell, seat: number): void {
  strokeCircle(context, centreOf(cell), 30, DISC_COLOURS[seat], 5);
}

/** Marks a disc of the winning line. */
export function paintWinningDisc(context: CanvasRenderingContext2D, cell: Cell): void {
  strokeCircle(context, centreOf(cell), DISC_RADIUS + 1, HOLE_COLOUR, 9);
  fillCircle(context, centreOf(cell), 16, HIGHLIGHT_COLOUR);
}
