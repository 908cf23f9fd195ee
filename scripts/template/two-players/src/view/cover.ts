import type { CoverArt } from "@carom/shell";
import type { Grid } from "../rules/grid.ts";
import { HELD_ROW, paintDisc, paintGrid, SCENE } from "./paint.ts";

const MARGIN = 30;

/** A picture of a grid, with the next disc swaying over it. */
export const coverOf = (grid: Grid, turn: number | null): CoverArt => ({
  width: SCENE.width + 2 * MARGIN,
  height: SCENE.height + 2 * MARGIN,
  paint(context, _, ms) {
    context.translate(MARGIN, MARGIN);
    paintGrid(context, grid);
    if (turn !== null) paintDisc(context, { column: 3 + 2 * Math.sin(ms / 700), row: HELD_ROW }, turn);
  },
});
