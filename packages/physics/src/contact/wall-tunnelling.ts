import type { DiscTable } from "../discs.ts";
import type { HashGrid } from "../hash-grid.ts";
import type { WallTable } from "../walls.ts";

/** Each end of a wall is extended by this fraction of its length, so that no path slips through a joint. */
const END_TOLERANCE = 1e-9;

/**
 * Keeps disc `i` from tunnelling through walls. Soft contacts give way under a heavy pile, and miss a disc
 * that is hit during the step. If the disc's centre has crossed a wall, it goes back to where it began the
 * step, and loses its velocity into that wall.
 */
export function preventWallTunnelling(
  { columns }: DiscTable,
  walls: WallTable,
  grid: HashGrid,
  i: number,
): void {
  const { x, y, lastX, lastY, vx, vy } = columns;
  const { x1, y1, x2, y2, sensor } = walls.columns;
  const dx = x[i] - lastX[i];
  const dy = y[i] - lastY[i];
  grid.left = Math.min(x[i], lastX[i]);
  grid.right = Math.max(x[i], lastX[i]);
  grid.top = Math.min(y[i], lastY[i]);
  grid.bottom = Math.max(y[i], lastY[i]);
  grid.coverBox();
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const bucket = (grid.rowStart(row) + column) & grid.mask;
      for (let link = grid.heads[bucket]; link !== 0; link = grid.links[link + 1]) {
        const wall = ~grid.links[link];
        if (wall < 0 || sensor[wall] === 1) continue;
        const spanX = x2[wall] - x1[wall];
        const spanY = y2[wall] - y1[wall];
        const startX = lastX[i] - x1[wall];
        const startY = lastY[i] - y1[wall];
        const startSide = spanX * startY - spanY * startX;
        const cross = spanX * dy - spanY * dx;
        if (startSide === 0 || startSide * (startSide + cross) > 0) continue;
        const along = (startX * dy - startY * dx) / cross;
        if (along < -END_TOLERANCE || along > 1 + END_TOLERANCE) continue;

        x[i] = lastX[i];
        y[i] = lastY[i];
        const normalSpeed = (spanX * vy[i] - spanY * vx[i]) / (spanX * spanX + spanY * spanY);
        if (normalSpeed * startSide >= 0) continue;
        vx[i] += spanY * normalSpeed;
        vy[i] -= spanX * normalSpeed;
      }
    }
  }
}
