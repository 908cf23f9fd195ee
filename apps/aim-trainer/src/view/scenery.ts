// The room round the player: a lit box, with enough pattern on every side to judge distance and motion by.
import type { Point3D, Projection } from "./aim-camera.ts";

/** A metre in the room's units. */
export const METRE = 1200;

/** Flat polygons, in layers of one colour. Later layers cover earlier ones. */
export type Scenery = readonly { colour: string; polygons: readonly (readonly Point3D[])[] }[];

type Range = readonly [number, number];
type Box = Record<keyof Point3D, Range>;

const FLOOR_TILE = 3 * METRE;
const WALL_BAY = 3 * METRE;
const LAMP_SPACING = 5.5 * METRE;

/** The two walls of a pair share a shade, so that every corner of the room shows. */
const COLOURS = {
  ceiling: "#302c41",
  lamp: "#6c6594",
  floor: "#555070",
  floorTile: "#5f5a7c",
  endWall: "#47425f",
  endPanel: "#3f3a56",
  sideWall: "#3e3955",
  sidePanel: "#37324c",
  skirting: "#9d95cc",
};

/** A rectangle over the ranges `a` and `b`, on a plane that `place` puts in the room. */
const rectangle = (a: Range, b: Range, place: (a: number, b: number) => Point3D): Point3D[] => [
  place(a[0], b[0]),
  place(a[1], b[0]),
  place(a[1], b[1]),
  place(a[0], b[1]),
];

/** Divides a range into equal parts of about `size`, and keeps the middle `share` of each. */
function divide([from, to]: Range, size: number, share = 1): Range[] {
  const count = Math.round((to - from) / size);
  const at = (parts: number): number => from + ((to - from) * parts) / count;
  return Array.from({ length: count }, (_, k) => [at(k + (1 - share) / 2), at(k + (1 + share) / 2)]);
}

export function buildScenery({ x: xs, y: ys, z: zs }: Box): Scenery {
  const [ceilingY, floorY] = ys;
  const level = (a: Range, b: Range, y: number): Point3D[] => rectangle(a, b, (x, z) => ({ x, y, z }));
  const onEnds = (a: Range, b: Range): Point3D[][] => zs.map((z) => rectangle(a, b, (x, y) => ({ x, y, z })));
  const onSides = (a: Range, b: Range): Point3D[][] =>
    xs.map((x) => rectangle(a, b, (z, y) => ({ x, y, z })));
  const panelRows = divide([ceilingY, floorY - 0.3 * METRE], 2.4 * METRE, 0.9);
  const panels = (along: Range, onWalls: typeof onEnds): Point3D[][] =>
    divide(along, WALL_BAY, 0.92).flatMap((bay) => panelRows.flatMap((row) => onWalls(bay, row)));
  const skirting: Range = [floorY - 0.07 * METRE, floorY];
  const tiles = divide(xs, FLOOR_TILE).flatMap((a, column) =>
    divide(zs, FLOOR_TILE).flatMap((b, row) => ((column + row) % 2 === 0 ? [level(a, b, floorY)] : [])),
  );
  const lamps = divide(xs, LAMP_SPACING, 0.12).flatMap((a) =>
    divide(zs, LAMP_SPACING, 0.6).map((b) => level(a, b, ceilingY)),
  );
  return [
    { colour: COLOURS.ceiling, polygons: [level(xs, zs, ceilingY)] },
    { colour: COLOURS.lamp, polygons: lamps },
    { colour: COLOURS.floor, polygons: [level(xs, zs, floorY)] },
    { colour: COLOURS.floorTile, polygons: tiles },
    { colour: COLOURS.endWall, polygons: onEnds(xs, ys) },
    { colour: COLOURS.endPanel, polygons: panels(xs, onEnds) },
    { colour: COLOURS.sideWall, polygons: onSides(zs, ys) },
    { colour: COLOURS.sidePanel, polygons: panels(zs, onSides) },
    { colour: COLOURS.skirting, polygons: [...onEnds(xs, skirting), ...onSides(zs, skirting)] },
  ];
}

/** Adds a polygon to the current path, unless it is out of view. */
export function addPolygon(
  context: CanvasRenderingContext2D,
  projection: Projection,
  polygon: readonly Point3D[],
): void {
  if (projection.isOutOfView(polygon)) return;
  const points = projection.project(polygon);
  if (points.length === 0) return;
  context.moveTo(points[0].x, points[0].y);
  for (let k = 1; k < points.length; k++) context.lineTo(points[k].x, points[k].y);
}

export function paintScenery(
  context: CanvasRenderingContext2D,
  projection: Projection,
  scenery: Scenery,
): void {
  for (const { colour, polygons } of scenery) {
    context.beginPath();
    for (const polygon of polygons) addPolygon(context, projection, polygon);
    context.fillStyle = colour;
    context.fill();
  }
}
