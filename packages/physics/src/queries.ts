// Queries look at every body: they need no index that a change could leave stale, and 100,000 discs take
// a fraction of a step.
import { finite, notNegative } from "./checks.ts";
import type { DiscTable } from "./discs.ts";
import type { Point } from "./shapes.ts";
import type { Handle } from "./table.ts";
import type { WallTable } from "./walls.ts";

/** Where a ray first meets a disc or a wall. */
export interface RayHit extends Point {
  handle: Handle;
  /** The share of the way along the ray, from 0 to 1. */
  fraction: number;
  /** The unit normal there, facing the ray. */
  nx: number;
  ny: number;
}

function nearestFirst(found: [gap: number, handle: Handle][]): Handle[] {
  return found.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map(([, handle]) => handle);
}

export function discsNear({ count, columns }: DiscTable, point: Point, reach: number): Handle[] {
  const [px, py] = [finite("x", point.x), finite("y", point.y)];
  notNegative("reach", reach);
  const { handle, x, y, radius } = columns;
  const found: [number, Handle][] = [];
  for (let i = 0; i < count; i++) {
    const squared = (x[i] - px) * (x[i] - px) + (y[i] - py) * (y[i] - py);
    if (squared <= (radius[i] + reach) * (radius[i] + reach))
      found.push([Math.sqrt(squared) - radius[i], handle[i]]);
  }
  return nearestFirst(found);
}

export function wallsNear({ count, columns }: WallTable, point: Point, reach: number): Handle[] {
  const [px, py] = [finite("x", point.x), finite("y", point.y)];
  notNegative("reach", reach);
  const { handle, x1, y1, x2, y2 } = columns;
  const found: [number, Handle][] = [];
  for (let i = 0; i < count; i++) {
    const spanX = x2[i] - x1[i];
    const spanY = y2[i] - y1[i];
    const along = ((px - x1[i]) * spanX + (py - y1[i]) * spanY) / (spanX * spanX + spanY * spanY);
    const share = along > 1 ? 1 : along > 0 ? along : 0;
    const dx = px - x1[i] - share * spanX;
    const dy = py - y1[i] - share * spanY;
    if (dx * dx + dy * dy <= reach * reach) found.push([dx * dx + dy * dy, handle[i]]);
  }
  return nearestFirst(found);
}

export function castRay(discs: DiscTable, walls: WallTable, from: Point, to: Point): RayHit | undefined {
  const dx = finite("to.x", to.x) - finite("from.x", from.x);
  const dy = finite("to.y", to.y) - finite("from.y", from.y);
  let first: RayHit | undefined;

  function meet(handle: Handle, fraction: number, nx: number, ny: number): void {
    if (!(fraction >= 0 && fraction <= 1) || (first && fraction >= first.fraction)) return;
    const size = Math.sqrt(nx * nx + ny * ny);
    first = {
      handle,
      fraction,
      x: from.x + dx * fraction,
      y: from.y + dy * fraction,
      nx: nx / size,
      ny: ny / size,
    };
  }

  const { handle, x, y, radius } = discs.columns;
  for (let i = 0; i < discs.count; i++) {
    const offX = from.x - x[i];
    const offY = from.y - y[i];
    const along = offX * dx + offY * dy;
    const outside = offX * offX + offY * offY - radius[i] * radius[i];
    const discriminant = along * along - (dx * dx + dy * dy) * outside;
    if (along >= 0 || outside < 0 || discriminant < 0) continue;
    const fraction = outside / (Math.sqrt(discriminant) - along);
    meet(handle[i], fraction, offX + dx * fraction, offY + dy * fraction);
  }

  const { x1, y1, x2, y2 } = walls.columns;
  for (let i = 0; i < walls.count; i++) {
    const spanX = x2[i] - x1[i];
    const spanY = y2[i] - y1[i];
    const offX = from.x - x1[i];
    const offY = from.y - y1[i];
    const crossing = spanX * dy - spanY * dx;
    const along = (offX * dy - offY * dx) / crossing;
    if (!(along >= 0 && along <= 1)) continue;
    meet(
      walls.columns.handle[i],
      (spanY * offX - spanX * offY) / crossing,
      spanY * crossing,
      -spanX * crossing,
    );
  }
  return first;
}
