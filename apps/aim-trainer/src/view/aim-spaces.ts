// The rules give positions in two coordinates. This file places them in three dimensions, for the wall and the room.
import type { Point } from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";
import { UNITS_PER_RADIAN } from "../rules/angles.ts";
import { EYE_HEIGHT, REFERENCE_DISTANCE } from "../rules/room-drills.ts";
import { AREAS } from "../rules/targets.ts";
import type { AimCamera, Point3D } from "./aim-camera.ts";
import { AREA_COLOUR } from "./colours.ts";
import { buildScenery, METRE, type Scenery } from "./scenery.ts";

export interface AimSpace {
  scenery: Scenery;
  toPoint3D(point: Point): Point3D;
  /** The rules' coordinates of what is under the crosshair. */
  aimOf(camera: AimCamera): Point;
}

/** The distance to the wall, from which the target area spans 45°. */
const WALL_Z = AREAS.mouse.width / 2 / Math.tan(Math.PI / 8);
/** The coordinate given to an aim that points away from the wall. */
const OFF_WALL = 1_000_000;

const onWall = ({ x, y }: Point): Point3D => ({ x, y, z: WALL_Z });
const { x: areaLeft, y: areaTop } = AREAS.mouse;
const AREA_CORNERS = [
  { x: areaLeft, y: areaTop },
  { x: -areaLeft, y: areaTop },
  { x: -areaLeft, y: -areaTop },
  { x: areaLeft, y: -areaTop },
];

export const WALL_SPACE: AimSpace = {
  scenery: [
    ...buildScenery({
      x: [-9 * METRE, 9 * METRE],
      y: [-5 * METRE, 2.5 * METRE],
      z: [WALL_Z - 21 * METRE, WALL_Z],
    }),
    { colour: AREA_COLOUR, polygons: [AREA_CORNERS.map(onWall)] },
  ],
  toPoint3D: onWall,
  aimOf({ yaw, pitch }) {
    const forward = Math.cos(yaw);
    if (forward <= 0) return { x: OFF_WALL, y: OFF_WALL };
    return {
      x: clamp(WALL_Z * Math.tan(yaw), -OFF_WALL, OFF_WALL),
      y: clamp((WALL_Z * Math.tan(pitch)) / forward, -OFF_WALL, OFF_WALL),
    };
  },
};

export const ROOM_FLOOR_Y = EYE_HEIGHT * METRE;
const ROOM_EXTENT = [-16.5 * METRE, 16.5 * METRE] as const;

/** The point in a direction, at a distance in metres along the floor. */
export function inRoom({ x, y }: Point, distance = REFERENCE_DISTANCE): Point3D {
  const [yaw, pitch, reach] = [x / UNITS_PER_RADIAN, y / UNITS_PER_RADIAN, distance * METRE];
  return { x: reach * Math.sin(yaw), y: reach * Math.tan(pitch), z: reach * Math.cos(yaw) };
}

export const ROOM_SPACE: AimSpace = {
  scenery: buildScenery({ x: ROOM_EXTENT, y: [ROOM_FLOOR_Y - 7.5 * METRE, ROOM_FLOOR_Y], z: ROOM_EXTENT }),
  toPoint3D: (point) => inRoom(point),
  aimOf: ({ yaw, pitch }) => ({ x: yaw * UNITS_PER_RADIAN, y: pitch * UNITS_PER_RADIAN }),
};
