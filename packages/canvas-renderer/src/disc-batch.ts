import { MAX_COLOURS, POINT, Points } from "./points.ts";

/** DiscArrays as typed arrays, in rows `0` to `count - 1`, such as a physics world keeps. */
export interface DiscArrays {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Where each was a step before. */
  readonly lastX: Float64Array;
  readonly lastY: Float64Array;
  readonly radius: Float64Array;
}

/** Nothing is drawn smaller, in device pixels, so that it stays in sight. */
const MIN_RADIUS_PX = 0.6;
/** In Canvas 2D a disc below this radius is a square, which looks the same and costs far less. */
const SQUARE_BELOW_PX = 1.5;

/**
 * Many discs at once, in one WebGL2 call. Its canvas goes under a surface's, from whose `live` layer it is
 * painted. Very large discs, and all of them while there is no WebGL2, are painted on that surface instead.
 */
export class DiscBatch {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly #palette: readonly string[];
  #points: Points | undefined;
  /** WebGL's discs fill it from the front, and Canvas 2D's from the back. */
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
      this.#points = gl ? new Points(gl, palette) : undefined;
      canvas.style.visibility = "";
    };
    // WebGL comes back only if its loss is prevented. Until then the browser may show the canvas as broken.
    const lose = (event: Event): void => {
      event.preventDefault();
      this.#points = undefined;
      canvas.style.visibility = "hidden";
    };
    setUp();
    canvas.addEventListener("webglcontextlost", lose, { signal });
    canvas.addEventListener("webglcontextrestored", setUp, { signal });
    signal.addEventListener("abort", () => {
      canvas.remove();
      // A page may have only a few contexts, and the collector is in no hurry.
      gl?.getExtension("WEBGL_lose_context")?.loseContext();
    });
  }

  /** Draws the discs `blend` of the way through their last step. `colours` has each row's place in the palette. */
  paint(context: CanvasRenderingContext2D, discs: DiscArrays, colours: Uint8Array, blend = 1): void {
    const { width, height } = context.canvas;
    const { a, b, c, d, e, f } = context.getTransform();
    const { count, x, y, lastX, lastY, radius } = discs;
    if (this.#data.length < POINT * count) this.#data = new Float32Array(2 * POINT * count);
    const data = this.#data;
    const scale = Math.hypot(a, b);
    const largest = this.#points?.maxRadius ?? 0;
    let front = 0;
    let back = data.length;
    for (let i = 0; i < count; i++) {
      const worldX = lastX[i] + (x[i] - lastX[i]) * blend;
      const worldY = lastY[i] + (y[i] - lastY[i]) * blend;
      const px = a * worldX + c * worldY + e;
      const py = b * worldX + d * worldY + f;
      const size = Math.max(MIN_RADIUS_PX, radius[i] * scale);
      if (px < -size || py < -size || px > width + size || py > height + size) continue;
      const at = size <= largest ? (front += POINT) - POINT : (back -= POINT);
      data[at] = px;
      data[at + 1] = py;
      data[at + 2] = size;
      data[at + 3] = colours[i];
    }

    if (this.#points) {
      if (this.canvas.width !== width) this.canvas.width = width;
      if (this.canvas.height !== height) this.canvas.height = height;
      this.#points.draw(data.subarray(0, front));
    }
    if (back < data.length) this.#paintFlat(context, data.subarray(back));
  }

  /** Goes colour by colour, since changing the fill costs more than a small disc does. */
  #paintFlat(context: CanvasRenderingContext2D, points: Float32Array): void {
    context.save();
    context.resetTransform();
    this.#palette.forEach((colour, index) => {
      context.fillStyle = colour;
      for (let at = 0; at < points.length; at += POINT) {
        if (points[at + 3] !== index) continue;
        const size = points[at + 2];
        if (size < SQUARE_BELOW_PX) {
          context.fillRect(points[at] - 0.9 * size, points[at + 1] - 0.9 * size, 1.8 * size, 1.8 * size);
        } else {
          context.beginPath();
          context.arc(points[at], points[at + 1], size, 0, 2 * Math.PI);
          context.fill();
        }
      }
    });
    context.restore();
  }
}
