import { type Point, traceLine } from "@carom/canvas-renderer";
import type { Handle } from "@carom/physics";
import { PEG, type Sandbox } from "../rules/sandbox.ts";
import { BALL_COLOURS } from "./colours.ts";

interface Trail {
  points: Point[];
  radius: number;
  colour: string;
  /** A thin line of the whole way, in place of a short tail. */
  long: boolean;
}

/** Of a larger crowd, an even sample gets trails. */
const MAX_TRAILS = 150;
const [TAIL_TICKS, LINE_TICKS] = [14, 3600];

/** A tail as wide as the ball, which tapers to nothing. */
function paintTail(context: CanvasRenderingContext2D, { points, radius, colour }: Trail): void {
  context.strokeStyle = colour;
  context.globalAlpha = 0.09;
  for (const share of [1, 0.66, 0.33]) {
    context.lineWidth = 2 * radius * (1.25 - 0.75 * share);
    traceLine(context, points.slice(-Math.ceil(share * TAIL_TICKS)));
    context.stroke();
  }
}

function paintLine(context: CanvasRenderingContext2D, { points, colour }: Trail, pixel: number): void {
  context.strokeStyle = colour;
  context.globalAlpha = 0.85;
  context.lineWidth = 2 * pixel;
  traceLine(context, points);
  context.stroke();
}

/** Where balls have been. The selected ball, and the grain of the Brownian scene, keep a long line. */
export class Trails {
  #trails = new Map<Handle, Trail>();
  #ticks = -1;

  get empty(): boolean {
    return this.#trails.size === 0;
  }

  clear(): void {
    this.#trails.clear();
  }

  /** Adds where the balls were as their last step began, which is never ahead of where they are drawn. */
  note({ world, tints, ticks, base }: Sandbox, colours: Uint8Array, selected: Handle | undefined): void {
    if (ticks === this.#ticks) return;
    this.#ticks = ticks;
    const { count, handle, lastX, lastY, radius } = world.discs;
    const stride = Math.ceil(count / MAX_TRAILS);
    const trails = new Map<Handle, Trail>();
    for (let i = 0; i < count; i++) {
      const ball = handle[i] | 0;
      const long = ball === selected || (base === "brownian" && radius[i] > 3 * radius[(i + 1) % count]);
      if (!long && (ball % stride !== 0 || tints[ball] === PEG || base === "brownian")) continue;
      const points = this.#trails.get(ball)?.points ?? [];
      points.push({ x: lastX[i], y: lastY[i] });
      points.splice(0, points.length - (long ? LINE_TICKS : TAIL_TICKS));
      trails.set(ball, { points, radius: radius[i], colour: BALL_COLOURS[colours[i]], long });
    }
    this.#trails = trails;
  }

  /** `pixel` is a CSS pixel in world units. */
  paint(context: CanvasRenderingContext2D, pixel: number): void {
    context.lineCap = context.lineJoin = "round";
    for (const trail of this.#trails.values()) {
      if (trail.long) paintLine(context, trail, pixel);
      else paintTail(context, trail);
    }
    context.globalAlpha = 1;
  }
}
