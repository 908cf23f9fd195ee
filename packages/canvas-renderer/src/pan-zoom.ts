import type { Point, Size } from "./camera.ts";

type Rect = Point & Size;

const within = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** Pan and zoom: the part of a world that is in view. It never leaves the whole. */
export class PanZoom {
  readonly #whole: Rect;
  readonly #maxZoom: number;
  #frame: Rect;

  constructor(whole: Rect, maxZoom: number) {
    this.#whole = this.#frame = whole;
    this.#maxZoom = maxZoom;
  }

  /** For a surface's `world`. It is replaced by every change. */
  get frame(): Rect {
    return this.#frame;
  }

  /** 1 when the whole is in view. */
  get zoom(): number {
    return this.#whole.width / this.#frame.width;
  }

  /** Zooms so that a point of the world stays where it is on the screen. The middle, unless given. */
  zoomBy(factor: number, about?: Point): void {
    const { x, y, width, height } = this.#frame;
    const fixed = about ?? { x: x + width / 2, y: y + height / 2 };
    const zoom = within(this.zoom * factor, 1, this.#maxZoom);
    const kept = this.zoom / zoom;
    this.#show(fixed.x + (x - fixed.x) * kept, fixed.y + (y - fixed.y) * kept, zoom);
  }

  /** Drags the world along by so many of its units. */
  panBy({ x, y }: Point): void {
    this.#show(this.#frame.x - x, this.#frame.y - y, this.zoom);
  }

  #show(x: number, y: number, zoom: number): void {
    const whole = this.#whole;
    const [width, height] = [whole.width / zoom, whole.height / zoom];
    this.#frame = {
      x: within(x, whole.x, whole.x + whole.width - width),
      y: within(y, whole.y, whole.y + whole.height - height),
      width,
      height,
    };
  }
}
