import type { DiscTable } from "../discs.ts";
import type { Grid } from "../grid.ts";
import type { WallTable } from "../walls.ts";

/** Walls count as this much longer, so that no path slips through a joint. */
const OVERHANG = 1e-9;

/**
 * The last word on walls. Soft contacts give way under a heavy pile, and miss a disc that is struck within
 * the step. If a disc's centre has crossed a wall all the same, it is put back where it began.
 */
export function fence({ columns }: DiscTable, walls: WallTable, grid: Grid, i: number): void {
  const { x, y, lastX, lastY, vx, vy } = columns;
  const { x1, y1, x2, y2, sensor } = walls.columns;
  const dx = x[i] - lastX[i];
  const dy = y[i] - lastY[i];
  grid.left = Math.min(x[i], lastX[i]);
  grid.right = Math.max(x[i], lastX[i]);
  grid.top = Math.min(y[i], lastY[i]);
  grid.bottom = Math.max(y[i], lastY[i]);
  grid.cover();
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const bucket = (grid.rowStart(row) + column) & grid.mask;
      for (let link = grid.heads[bucket]; link !== 0; link = grid.links[link + 1]) {
        const wall = ~grid.links[link];
        if (wall < 0 || sensor[wall] === 1) continue;
        const spanX = x2[wall] - x1[wall];
        const spanY = y2[wall] - y1[wall];
        const fromX = lastX[i] - x1[wall];
        const fromY = lastY[i] - y1[wall];
        const before = spanX * fromY - spanY * fromX;
        const crossing = spanX * dy - spanY * dx;
        if (before === 0 || before * (before + crossing) > 0) continue;
        const along = (fromX * dy - fromY * dx) / crossing;
        if (along < -OVERHANG || along > 1 + OVERHANG) continue;

        x[i] = lastX[i];
        y[i] = lastY[i];
        const across = (spanX * vy[i] - spanY * vx[i]) / (spanX * spanX + spanY * spanY);
        if (across * before >= 0) continue;
        vx[i] += spanY * across;
        vy[i] -= spanX * across;
      }
    }
  }
}
