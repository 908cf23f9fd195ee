import type { Point, Size } from "./camera.ts";

type Rect = Point & Size;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** Tracks the visible part of a world, which always stays inside `bounds`. */
export class PanZoom {
  readonly #bounds: Rect;
  readonly #maxZoom: number;
  #frame: Rect;

  constructor(bounds: Rect, maxZoom: number) {
    this.#bounds = this.#frame = bounds;
    this.#maxZoom = maxZoom;
  }

  /** For a surface's `world`. It is replaced by every change. */
  get frame(): Rect {
    return this.#frame;
  }

  /** 1 when the whole world is in view. */
  get zoom(): number {
    return this.#bounds.width / this.#frame.width;
  }

  /** Zooms, keeping the world point `about` fixed on the screen. The default is the centre of the view. */
  zoomBy(factor: number, about?: Point): void {
    const { x, y, width, height } = this.#frame;
    const anchor = about ?? { x: x + width / 2, y: y + height / 2 };
    const zoom = clamp(this.zoom * factor, 1, this.#maxZoom);
    const sizeRatio = this.zoom / zoom;
    this.#setFrame(anchor.x + (x - anchor.x) * sizeRatio, anchor.y + (y - anchor.y) * sizeRatio, zoom);
  }

  /** Drags the world by an offset in world units. */
  panBy({ x, y }: Point): void {
    this.#setFrame(this.#frame.x - x, this.#frame.y - y, this.zoom);
  }

  #setFrame(x: number, y: number, zoom: number): void {
    const bounds = this.#bounds;
    const [width, height] = [bounds.width / zoom, bounds.height / zoom];
    this.#frame = {
      x: clamp(x, bounds.x, bounds.x + bounds.width - width),
      y: clamp(y, bounds.y, bounds.y + bounds.height - height),
      width,
      height,
    };
  }
}
