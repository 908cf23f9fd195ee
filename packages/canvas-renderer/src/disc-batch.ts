import { FLOATS_PER_POINT, MAX_COLOURS, PointSprites } from "./point-sprites.ts";

/** Discs as typed arrays, in rows `0` to `count - 1`, such as a physics world keeps. */
export interface DiscArrays {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The positions at the previous step. */
  readonly lastX: Float64Array;
  readonly lastY: Float64Array;
  readonly radius: Float64Array;
}

/** The smallest drawn radius, in device pixels, so that every disc stays visible. */
const MIN_RADIUS_PX = 0.6;
/** In Canvas 2D a disc below this radius is a square, which looks the same and costs far less. */
const SQUARE_BELOW_PX = 1.5;

/**
 * Draws many discs in one WebGL2 call. Its canvas lies under a `Surface`, whose `live` layer calls `paint`.
 * Very large discs, and all discs when WebGL2 is unavailable, are drawn on that surface instead.
 */
export class DiscBatch {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly #palette: readonly string[];
  #sprites: PointSprites | undefined;
  /** The vertex data. Discs for WebGL fill it from the front, and discs for Canvas 2D from the back. */
  #data = new Float32Array(0);

  /** `palette` holds up to 32 colours, written as #rrggbb. */
  constructor(host: HTMLElement, { signal, palette }: { signal: AbortSignal; palette: readonly string[] }) {
    if (palette.length > MAX_COLOURS || !palette.every((colour) => /^#[\da-f]{6}$/i.test(colour))) {
      throw new RangeError(`palette must hold at most ${MAX_COLOURS} colours, written as #rrggbb`);
    }
    const { canvas } = this;
    this.#palette = palette;
    canvas.style.cssText = "display: block; width: 100%; height: 100%; contain: size";
    host.append(canvas);

    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    const setUp = (): void => {
      this.#sprites = gl ? new PointSprites(gl, palette) : undefined;
      canvas.style.visibility = "";
    };
    // A WebGL context is restored only after `preventDefault`. Until then the browser may show the canvas as broken.
    const onContextLost = (event: Event): void => {
      event.preventDefault();
      this.#sprites = undefined;
      canvas.style.visibility = "hidden";
    };
    setUp();
    canvas.addEventListener("webglcontextlost", onContextLost, { signal });
    canvas.addEventListener("webglcontextrestored", setUp, { signal });
    signal.addEventListener("abort", () => {
      canvas.remove();
      // A page may have only a few contexts, so don't wait for garbage collection to free this one.
      gl?.getExtension("WEBGL_lose_context")?.loseContext();
    });
  }

  /** Draws the discs, interpolated by `blend` from their previous positions. `colours` has each row's palette index. */
  paint(context: CanvasRenderingContext2D, discs: DiscArrays, colours: Uint8Array, blend = 1): void {
    const { width, height } = context.canvas;
    const { a, b, c, d, e, f } = context.getTransform();
    const { count, x, y, lastX, lastY, radius } = discs;
    if (this.#data.length < FLOATS_PER_POINT * count)
      this.#data = new Float32Array(2 * FLOATS_PER_POINT * count);
    const data = this.#data;
    const scale = Math.hypot(a, b);
    const maxSpriteRadius = this.#sprites?.maxRadius ?? 0;
    let front = 0;
    let back = data.length;
    for (let i = 0; i < count; i++) {
      const worldX = lastX[i] + (x[i] - lastX[i]) * blend;
      const worldY = lastY[i] + (y[i] - lastY[i]) * blend;
      const px = a * worldX + c * worldY + e;
      const py = b * worldX + d * worldY + f;
      const radiusPx = Math.max(MIN_RADIUS_PX, radius[i] * scale);
      if (px < -radiusPx || py < -radiusPx || px > width + radiusPx || py > height + radiusPx) continue;
      const offset =
        radiusPx <= maxSpriteRadius
          ? (front += FLOATS_PER_POINT) - FLOATS_PER_POINT
          : (back -= FLOATS_PER_POINT);
      data[offset] = px;
      data[offset + 1] = py;
      data[offset + 2] = radiusPx;
      data[offset + 3] = colours[i];
    }

    if (this.#sprites) {
      if (this.canvas.width !== width) this.canvas.width = width;
      if (this.canvas.height !== height) this.canvas.height = height;
      this.#sprites.draw(data.subarray(0, front));
    }
    if (back < data.length) this.#paint2d(context, data.subarray(back));
  }

  /** Draws one colour at a time, since changing `fillStyle` costs more than drawing a small disc. */
  #paint2d(context: CanvasRenderingContext2D, points: Float32Array): void {
    context.save();
    context.resetTransform();
    this.#palette.forEach((colour, index) => {
      context.fillStyle = colour;
      for (let offset = 0; offset < points.length; offset += FLOATS_PER_POINT) {
        if (points[offset + 3] !== index) continue;
        const radiusPx = points[offset + 2];
        if (radiusPx < SQUARE_BELOW_PX) {
          context.fillRect(
            points[offset] - 0.9 * radiusPx,
            points[offset + 1] - 0.9 * radiusPx,
            1.8 * radiusPx,
            1.8 * radiusPx,
          );
        } else {
          context.beginPath();
          context.arc(points[offset], points[offset + 1], radiusPx, 0, 2 * Math.PI);
          context.fill();
        }
      }
    });
    context.restore();
  }
}
