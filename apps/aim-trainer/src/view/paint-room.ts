import { type Size, tracePolyline } from "@carom/canvas-renderer";
import { AREAS } from "../rules/targets.ts";
import { type AimCamera, type Point3D, WALL_Z } from "./aim-camera.ts";
import { AREA_COLOUR, createLineGradient } from "./colours.ts";

// The room is tiled all round, so that a player who turns away can see the way back.
const TILE_SIZE = 1200;
const HALF_WIDTH = 8.5 * TILE_SIZE;
const FLOOR_Y = 2.5 * TILE_SIZE;
const CEILING_Y = -5.5 * TILE_SIZE;
const BACK_Z = WALL_Z - 20 * TILE_SIZE;

function tileEdges(from: number, to: number): number[] {
  return Array.from({ length: Math.round((to - from) / TILE_SIZE) + 1 }, (_, k) => from + k * TILE_SIZE);
}

/** The corners of the rectangle that spans the ranges `a` and `b`. */
function rectangleCorners(
  a: readonly number[],
  b: readonly number[],
  toPoint: (a: number, b: number) => Point3D,
): Point3D[] {
  return [toPoint(a[0], b[0]), toPoint(a[1], b[0]), toPoint(a[1], b[1]), toPoint(a[0], b[1])];
}

const [X_RANGE, Y_RANGE, Z_RANGE] = [
  [-HALF_WIDTH, HALF_WIDTH],
  [CEILING_Y, FLOOR_Y],
  [BACK_Z, WALL_Z],
];

/** The lines between tiles, as segments. Each line runs all the way round the room. */
const GRID_LINES: readonly Point3D[][] = [
  ...tileEdges(-HALF_WIDTH, HALF_WIDTH).map((x) =>
    rectangleCorners(Y_RANGE, Z_RANGE, (y, z) => ({ x, y, z })),
  ),
  ...tileEdges(CEILING_Y, FLOOR_Y).map((y) => rectangleCorners(X_RANGE, Z_RANGE, (x, z) => ({ x, y, z }))),
  ...tileEdges(BACK_Z, WALL_Z).map((z) => rectangleCorners(X_RANGE, Y_RANGE, (x, y) => ({ x, y, z }))),
].flatMap((corners) => corners.map((corner, k) => [corner, corners[(k + 1) % 4]]));

const { x: areaX, y: areaY } = AREAS.mouse;
const AREA_OUTLINE = rectangleCorners([areaX, -areaX], [areaY, -areaY], (x, y) => ({ x, y, z: WALL_Z }));

export function paintRoom(context: CanvasRenderingContext2D, camera: AimCamera, screen: Size): void {
  tracePolyline(context, camera.project(AREA_OUTLINE, screen));
  context.fillStyle = AREA_COLOUR;
  context.fill();
  context.strokeStyle = createLineGradient(context, 0, screen.width);
  context.lineWidth = 1;
  context.beginPath();
  for (const line of GRID_LINES) {
    const [from, to] = camera.project(line, screen);
    if (!to) continue;
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();
}
