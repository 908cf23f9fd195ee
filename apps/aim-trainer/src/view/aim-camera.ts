import type { Point, Size } from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";
import { AREAS } from "../rules/targets.ts";

/** A point in the room, with the camera at the origin: x and y as on the wall, and z toward the wall. */
export interface Point3D extends Point {
  z: number;
}

const DEGREE = Math.PI / 180;
/** The distance to the wall, from which the target area spans 45°. */
export const WALL_Z = AREAS.mouse.width / 2 / Math.tan(22.5 * DEGREE);
const MAX_PITCH = 89 * DEGREE;
/** Anything nearer than this is clipped. */
const NEAR_PLANE_Z = 100;
/** The coordinate given to an aim that points away from the wall. */
const OFF_WALL = 1_000_000;

/** A first-person camera that turns on the spot. */
export class AimCamera {
  /** Degrees across a 16:9 screen. */
  fieldOfView = 66;
  /** To the right and downward, in radians. */
  #yaw = 0;
  #pitch = 0;

  turn(rightDegrees: number, downDegrees: number): void {
    this.#yaw += rightDegrees * DEGREE;
    this.#pitch = clamp(this.#pitch + downDegrees * DEGREE, -MAX_PITCH, MAX_PITCH);
  }

  lookAt({ x, y }: Point): void {
    this.#yaw = Math.atan2(x, WALL_Z);
    this.#pitch = Math.atan2(y, Math.hypot(x, WALL_Z));
  }

  /** The point of the wall's plane under the crosshair. */
  aimPoint(): Point {
    const forward = Math.cos(this.#yaw);
    if (forward <= 0) return { x: OFF_WALL, y: OFF_WALL };
    return {
      x: clamp(WALL_Z * Math.tan(this.#yaw), -OFF_WALL, OFF_WALL),
      y: clamp((WALL_Z * Math.tan(this.#pitch)) / forward, -OFF_WALL, OFF_WALL),
    };
  }

  /** Rotates a point into the camera's frame, where z runs along the line of sight. */
  toCameraSpace({ x, y, z }: Point3D): Point3D {
    const horizontalDepth = x * Math.sin(this.#yaw) + z * Math.cos(this.#yaw);
    return {
      x: x * Math.cos(this.#yaw) - z * Math.sin(this.#yaw),
      y: y * Math.cos(this.#pitch) - horizontalDepth * Math.sin(this.#pitch),
      z: y * Math.sin(this.#pitch) + horizontalDepth * Math.cos(this.#pitch),
    };
  }

  /** Projects a polygon or a line onto the screen, clipped to the near plane. */
  project(outline: readonly Point3D[], { width, height }: Size): Point[] {
    const focalLength = ((16 / 9) * height) / 2 / Math.tan((this.fieldOfView * DEGREE) / 2);
    const points: Point[] = [];
    const addPoint = (x: number, y: number, z: number): void =>
      void points.push({ x: width / 2 + (focalLength * x) / z, y: height / 2 + (focalLength * y) / z });
    const vertices = outline.map((point) => this.toCameraSpace(point));
    vertices.forEach((from, k) => {
      const to = vertices[(k + 1) % vertices.length];
      if (from.z >= NEAR_PLANE_Z) addPoint(from.x, from.y, from.z);
      if (from.z >= NEAR_PLANE_Z === to.z >= NEAR_PLANE_Z) return;
      const t = (NEAR_PLANE_Z - from.z) / (to.z - from.z);
      addPoint(from.x + t * (to.x - from.x), from.y + t * (to.y - from.y), NEAR_PLANE_Z);
    });
    return points;
  }
}
