import { type Size, traceLine } from "@carom/canvas-renderer";
import { AREAS } from "../rules/wall.ts";
import { type Eye, type Place, WALL_Z } from "./eye.ts";
import { AREA_COLOUR, fadingLines } from "./paint.ts";

// The room is tiled all round, so that a player who turns away can see the way back.
const TILE = 1200;
const HALF_WIDTH = 8.5 * TILE;
const FLOOR_Y = 2.5 * TILE;
const CEILING_Y = -5.5 * TILE;
const BACK_Z = WALL_Z - 20 * TILE;

function steps(from: number, to: number): number[] {
  return Array.from({ length: Math.round((to - from) / TILE) + 1 }, (_, k) => from + k * TILE);
}

/** The four corners of a rectangle, given the place for each pair of its coordinates. */
function loop(a: readonly number[], b: readonly number[], place: (a: number, b: number) => Place): Place[] {
  return [place(a[0], b[0]), place(a[1], b[0]), place(a[1], b[1]), place(a[0], b[1])];
}

const [ACROSS, HIGH, DEEP] = [
  [-HALF_WIDTH, HALF_WIDTH],
  [CEILING_Y, FLOOR_Y],
  [BACK_Z, WALL_Z],
];

/** Each seam between tiles runs right round the room. */
const SEAMS: readonly Place[][] = [
  ...steps(-HALF_WIDTH, HALF_WIDTH).map((x) => loop(HIGH, DEEP, (y, z) => ({ x, y, z }))),
  ...steps(CEILING_Y, FLOOR_Y).map((y) => loop(ACROSS, DEEP, (x, z) => ({ x, y, z }))),
  ...steps(BACK_Z, WALL_Z).map((z) => loop(ACROSS, HIGH, (x, y) => ({ x, y, z }))),
].flatMap((corners) => corners.map((corner, k) => [corner, corners[(k + 1) % 4]]));

const { x: areaX, y: areaY } = AREAS.mouse;
const AREA_OUTLINE = loop([areaX, -areaX], [areaY, -areaY], (x, y) => ({ x, y, z: WALL_Z }));

export function paintRoom(context: CanvasRenderingContext2D, eye: Eye, screen: Size): void {
  traceLine(context, eye.project(AREA_OUTLINE, screen));
  context.fillStyle = AREA_COLOUR;
  context.fill();
  context.strokeStyle = fadingLines(context, 0, screen.width);
  context.lineWidth = 1;
  context.beginPath();
  for (const seam of SEAMS) {
    const [from, to] = eye.project(seam, screen);
    if (!to) continue;
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();
}
