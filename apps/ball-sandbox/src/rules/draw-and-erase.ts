// The tools that act in a single command: drawing walls, and erasing.
import { clamp, type Emit } from "@carom/engine";
import type { Point } from "@carom/physics";
import { addWall, removeDiscs } from "./bodies.ts";
import type { Sandbox, SandboxEvent } from "./sandbox.ts";
import { MAX_WALLS } from "./scene-data.ts";

export function drawWall(sandbox: Sandbox, line: readonly Point[]): boolean {
  const { world, rim, box } = sandbox;
  if (world.walls.count - rim.length + line.length - 1 > MAX_WALLS) return false;
  const points = line.map(({ x, y }) => ({ x: clamp(x, 0, box.width), y: clamp(y, 0, box.height) }));
  points.slice(1).forEach(({ x, y }, k) => {
    const from = points[k];
    if (x !== from.x || y !== from.y) addWall(sandbox, { x1: from.x, y1: from.y, x2: x, y2: y });
  });
  return true;
}

/** Removes every ball, peg and wall within reach of a point, except the boundary walls. */
export function erase(sandbox: Sandbox, point: Point, reach: number, emit: Emit<SandboxEvent>): boolean {
  const { world, rim } = sandbox;
  const discs = world.discsAt(point, reach);
  const walls = world.wallsAt(point, reach).filter((wall) => !rim.includes(wall));
  if (discs.length + walls.length === 0) return false;
  removeDiscs(sandbox, discs);
  for (const wall of walls) world.remove(wall);
  emit({ type: "erased" });
  return true;
}
