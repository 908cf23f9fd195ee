/** A position or a vector. */
export interface Point {
  x: number;
  y: number;
}

/** A width and a height. */
export interface Size {
  width: number;
  height: number;
}

/** The part of a world that must be in view. */
export interface WorldFrame extends Size {
  /** Its top left corner: 0, 0 unless given. */
  x?: number;
  y?: number;
  /** Whether to rotate it 90° clockwise on screens where that shows it larger. */
  mayTurn?: boolean;
}

/** Letterboxes a world frame in a screen, and converts between world units and CSS pixels. */
export class Camera {
  readonly screen: Size;
  /** CSS pixels per world unit. */
  readonly scale: number;
  /** Whether the world is rotated, so that its bottom is on the left. */
  readonly turned: boolean;
  /** From the world to the screen, as a canvas's `transform` takes it. */
  readonly matrix: readonly [a: number, b: number, c: number, d: number, e: number, f: number];

  constructor({ x = 0, y = 0, width, height, mayTurn = false }: WorldFrame, screen: Size) {
    if (!(width > 0 && height > 0)) throw new RangeError(`A world of ${width} × ${height} has no area`);
    // A hidden screen has no size. It counts as a pixel, so that conversions stay finite.
    const viewport = { width: Math.max(1, screen.width), height: Math.max(1, screen.height) };
    const uprightScale = Math.min(viewport.width / width, viewport.height / height);
    const turnedScale = Math.min(viewport.width / height, viewport.height / width);
    this.screen = screen;
    this.turned = mayTurn && turnedScale > uprightScale;
    this.scale = this.turned ? turnedScale : uprightScale;

    const [cos, sin] = this.turned ? [0, this.scale] : [this.scale, 0];
    const [midX, midY] = [x + width / 2, y + height / 2];
    const shiftX = viewport.width / 2 - (cos * midX - sin * midY);
    const shiftY = viewport.height / 2 - (sin * midX + cos * midY);
    this.matrix = [cos, sin, -sin, cos, shiftX, shiftY];
  }

  toScreen({ x, y }: Point): Point {
    const [a, b, c, d, e, f] = this.matrix;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  toWorld({ x, y }: Point): Point {
    const [, , , , e, f] = this.matrix;
    return this.directionToWorld({ x: (x - e) / this.scale, y: (y - f) / this.scale });
  }

  /** Converts a direction on the screen to one in the world, keeping its length. */
  directionToWorld({ x, y }: Point): Point {
    return this.turned ? { x: y, y: -x } : { x, y };
  }
}
