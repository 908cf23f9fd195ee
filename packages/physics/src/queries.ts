// Queries scan every body, so there is no index to keep up to date. Scanning 100,000 discs takes a fraction
// of the time of a step.

import type { Handle } from "./body-table.ts";
import type { DiscTable } from "./discs.ts";
import type { Point } from "./shapes.ts";
import { requireFinite, requireNonNegative } from "./validation.ts";
import type { WallTable } from "./walls.ts";

/** Where a ray first hits a disc or a wall. */
export interface RayHit extends Point {
  handle: Handle;
  /** How far along the ray the hit is, from 0 to 1. */
  fraction: number;
  /** The unit normal there, facing the ray. */
  nx: number;
  ny: number;
}

function sortNearestFirst(found: [gap: number, handle: Handle][]): Handle[] {
  return found.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map(([, handle]) => handle);
}

export function findDiscsNear({ count, columns }: DiscTable, point: Point, reach: number): Handle[] {
  const [px, py] = [requireFinite("x", point.x), requireFinite("y", point.y)];
  requireNonNegative("reach", reach);
  const { handle, x, y, radius } = columns;
  const found: [number, Handle][] = [];
  for (let i = 0; i < count; i++) {
    const distanceSquared = (x[i] - px) * (x[i] - px) + (y[i] - py) * (y[i] - py);
    if (distanceSquared <= (radius[i] + reach) * (radius[i] + reach))
      found.push([Math.sqrt(distanceSquared) - radius[i], handle[i]]);
  }
  return sortNearestFirst(found);
}

export function findWallsNear({ count, columns }: WallTable, point: Point, reach: number): Handle[] {
  const [px, py] = [requireFinite("x", point.x), requireFinite("y", point.y)];
  requireNonNegative("reach", reach);
  const { handle, x1, y1, x2, y2 } = columns;
  const found: [number, Handle][] = [];
  for (let i = 0; i < count; i++) {
    const spanX = x2[i] - x1[i];
    const spanY = y2[i] - y1[i];
    const along = ((px - x1[i]) * spanX + (py - y1[i]) * spanY) / (spanX * spanX + spanY * spanY);
    const clamped = along > 1 ? 1 : along > 0 ? along : 0;
    const dx = px - x1[i] - clamped * spanX;
    const dy = py - y1[i] - clamped * spanY;
    if (dx * dx + dy * dy <= reach * reach) found.push([dx * dx + dy * dy, handle[i]]);
  }
  return sortNearestFirst(found);
}

export function castRay(discs: DiscTable, walls: WallTable, from: Point, to: Point): RayHit | undefined {
  const dx = requireFinite("to.x", to.x) - requireFinite("from.x", from.x);
  const dy = requireFinite("to.y", to.y) - requireFinite("from.y", from.y);
  let nearest: RayHit | undefined;

  function keepIfNearest(handle: Handle, fraction: number, nx: number, ny: number): void {
    if (!(fraction >= 0 && fraction <= 1) || (nearest && fraction >= nearest.fraction)) return;
    const length = Math.sqrt(nx * nx + ny * ny);
    nearest = {
      handle,
      fraction,
      x: from.x + dx * fraction,
      y: from.y + dy * fraction,
      nx: nx / length,
      ny: ny / length,
    };
  }

  const { handle, x, y, radius } = discs.columns;
  for (let i = 0; i < discs.count; i++) {
    const offsetX = from.x - x[i];
    const offsetY = from.y - y[i];
    const along = offsetX * dx + offsetY * dy;
    const outside = offsetX * offsetX + offsetY * offsetY - radius[i] * radius[i];
    const discriminant = along * along - (dx * dx + dy * dy) * outside;
    if (along >= 0 || outside < 0 || discriminant < 0) continue;
    const fraction = outside / (Math.sqrt(discriminant) - along);
    keepIfNearest(handle[i], fraction, offsetX + dx * fraction, offsetY + dy * fraction);
  }

  const { x1, y1, x2, y2 } = walls.columns;
  for (let i = 0; i < walls.count; i++) {
    const spanX = x2[i] - x1[i];
    const spanY = y2[i] - y1[i];
    const offsetX = from.x - x1[i];
    const offsetY = from.y - y1[i];
    const cross = spanX * dy - spanY * dx;
    const along = (offsetX * dy - offsetY * dx) / cross;
    if (!(along >= 0 && along <= 1)) continue;
    keepIfNearest(
      walls.columns.handle[i],
      (spanY * offsetX - spanX * offsetY) / cross,
      spanY * cross,
      -spanX * cross,
    );
  }
  return nearest;
}
