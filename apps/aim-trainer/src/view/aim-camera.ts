import type { Point, Size } from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";

/** A point in the room, with the camera at the origin: x to the right, y down, and z straight ahead. */
export interface Point3D extends Point {
  z: number;
}

const DEGREE = Math.PI / 180;
const MAX_PITCH = 89 * DEGREE;
/** Anything nearer than this is clipped. */
const NEAR_PLANE_Z = 100;

/** A first-person camera that turns on the spot. */
export class AimCamera {
  /** Degrees across a 16:9 screen. */
  fieldOfView = 66;
  /** To the right and downward, in radians. The yaw is not wrapped. */
  yaw = 0;
  pitch = 0;

  /** A fast mouse calls this thousands of times a second, so it does no trigonometry. */
  turn(rightDegrees: number, downDegrees: number): void {
    this.yaw += rightDegrees * DEGREE;
    this.pitch = clamp(this.pitch + downDegrees * DEGREE, -MAX_PITCH, MAX_PITCH);
  }

  lookAt({ x, y, z }: Point3D): void {
    this.yaw = Math.atan2(x, z);
    this.pitch = Math.atan2(y, Math.hypot(x, z));
  }

  /** How the room is seen on a screen, as the camera points now. */
  projectionOn(screen: Size): Projection {
    return new Projection(this, screen);
  }
}

/** A ball's outline on the screen. It is an ellipse, whose long axis points away from the screen's centre. */
export interface Ellipse extends Point {
  major: number;
  minor: number;
  /** The direction of the long axis, in radians. */
  angle: number;
}

/** The perspective of one frame. */
export class Projection {
  readonly screen: Size;
  readonly #focalLength: number;
  readonly #sinYaw: number;
  readonly #cosYaw: number;
  readonly #sinPitch: number;
  readonly #cosPitch: number;

  constructor({ fieldOfView, yaw, pitch }: AimCamera, screen: Size) {
    this.screen = screen;
    this.#focalLength = ((16 / 9) * screen.height) / 2 / Math.tan((fieldOfView * DEGREE) / 2);
    this.#sinYaw = Math.sin(yaw);
    this.#cosYaw = Math.cos(yaw);
    this.#sinPitch = Math.sin(pitch);
    this.#cosPitch = Math.cos(pitch);
  }

  /** Rotates a point into the camera's frame, where z runs along the line of sight. */
  toCameraSpace({ x, y, z }: Point3D): Point3D {
    const horizontalDepth = x * this.#sinYaw + z * this.#cosYaw;
    return {
      x: x * this.#cosYaw - z * this.#sinYaw,
      y: y * this.#cosPitch - horizontalDepth * this.#sinPitch,
      z: y * this.#sinPitch + horizontalDepth * this.#cosPitch,
    };
  }

  /** Projects a point, a line or a polygon onto the screen, clipped to the near plane. */
  project(outline: readonly Point3D[]): Point[] {
    const points: Point[] = [];
    let from = this.toCameraSpace(outline[0]);
    for (let k = 1; k <= outline.length; k++) {
      const to = this.toCameraSpace(outline[k % outline.length]);
      if (from.z >= NEAR_PLANE_Z) points.push(this.#toScreen(from.x, from.y, from.z));
      if (from.z >= NEAR_PLANE_Z !== to.z >= NEAR_PLANE_Z) {
        const t = (NEAR_PLANE_Z - from.z) / (to.z - from.z);
        points.push(this.#toScreen(from.x + t * (to.x - from.x), from.y + t * (to.y - from.y), NEAR_PLANE_Z));
      }
      from = to;
    }
    return points;
  }

  /** Whether a polygon lies wholly beyond one edge of the screen. It is far cheaper than projecting. */
  isOutOfView(polygon: readonly Point3D[]): boolean {
    const slopeX = this.screen.width / 2 / this.#focalLength;
    const slopeY = this.screen.height / 2 / this.#focalLength;
    // One bit for each edge that all corners so far are beyond, as in Cohen-Sutherland clipping.
    let edges = 0b1111;
    for (let k = 0; k < polygon.length && edges !== 0; k++) {
      const { x, y, z } = this.toCameraSpace(polygon[k]);
      if (x >= -slopeX * z) edges &= ~1;
      if (x <= slopeX * z) edges &= ~2;
      if (y >= -slopeY * z) edges &= ~4;
      if (y <= slopeY * z) edges &= ~8;
    }
    return edges !== 0;
  }

  /** The outline of a ball that is seen under `angularRadius`, in radians, unless it is beside or behind the camera. */
  projectBall(centre: Point3D, angularRadius: number): Ellipse | undefined {
    const { x, y, z } = this.toCameraSpace(centre);
    const offAxis = Math.atan2(Math.hypot(x, y), z);
    if (offAxis + angularRadius > 85 * DEGREE) return undefined;
    const [near, far] = [Math.tan(offAxis - angularRadius), Math.tan(offAxis + angularRadius)];
    const [angle, sine] = [Math.atan2(y, x), Math.sin(angularRadius)];
    const middle = this.#toScreen(Math.cos(angle) * (near + far), Math.sin(angle) * (near + far), 2);
    return {
      x: middle.x,
      y: middle.y,
      major: (this.#focalLength * (far - near)) / 2,
      minor: (this.#focalLength * sine) / Math.sqrt(Math.cos(offAxis) ** 2 - sine ** 2),
      angle,
    };
  }

  #toScreen(x: number, y: number, z: number): Point {
    const scale = this.#focalLength / z;
    return { x: this.screen.width / 2 + scale * x, y: this.screen.height / 2 + scale * y };
  }
}
