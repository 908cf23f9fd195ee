import type { Point, Size } from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";
import { AREAS } from "../rules/wall.ts";

/** A place in the room, from the eye: x and y as on the wall, and z toward it. */
export interface Place extends Point {
  z: number;
}

const DEGREE = Math.PI / 180;
/** The distance to the wall, from which the target area spans 45°. */
export const WALL_Z = AREAS.mouse.width / 2 / Math.tan(22.5 * DEGREE);
const MAX_PITCH = 89 * DEGREE;
/** What is nearer than this is behind the eye. */
const NEAR = 100;
/** Where a shot is put that never reaches the wall. */
const FAR_OFF = 1_000_000;

/** A first-person camera that turns on the spot. */
export class Eye {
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
  aim(): Point {
    const ahead = Math.cos(this.#yaw);
    if (ahead <= 0) return { x: FAR_OFF, y: FAR_OFF };
    return {
      x: clamp(WALL_Z * Math.tan(this.#yaw), -FAR_OFF, FAR_OFF),
      y: clamp((WALL_Z * Math.tan(this.#pitch)) / ahead, -FAR_OFF, FAR_OFF),
    };
  }

  /** A place as the eye has it: z along the line of sight. */
  see({ x, y, z }: Place): Place {
    const level = x * Math.sin(this.#yaw) + z * Math.cos(this.#yaw);
    return {
      x: x * Math.cos(this.#yaw) - z * Math.sin(this.#yaw),
      y: y * Math.cos(this.#pitch) - level * Math.sin(this.#pitch),
      z: y * Math.sin(this.#pitch) + level * Math.cos(this.#pitch),
    };
  }

  /** A polygon, or a line, on the screen. What lies behind the eye is cut away. */
  project(outline: readonly Place[], { width, height }: Size): Point[] {
    const focalLength = ((16 / 9) * height) / 2 / Math.tan((this.fieldOfView * DEGREE) / 2);
    const points: Point[] = [];
    const keep = (x: number, y: number, z: number): void =>
      void points.push({ x: width / 2 + (focalLength * x) / z, y: height / 2 + (focalLength * y) / z });
    const seen = outline.map((place) => this.see(place));
    seen.forEach((from, k) => {
      const to = seen[(k + 1) % seen.length];
      if (from.z >= NEAR) keep(from.x, from.y, from.z);
      if (from.z >= NEAR === to.z >= NEAR) return;
      const t = (NEAR - from.z) / (to.z - from.z);
      keep(from.x + t * (to.x - from.x), from.y + t * (to.y - from.y), NEAR);
    });
    return points;
  }
}
