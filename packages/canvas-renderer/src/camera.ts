/** A place. */
export interface Point {
  x: number;
  y: number;
}

/** An extent. */
export interface Size {
  width: number;
  height: number;
}

/** The part of a world that must be in view. */
export interface WorldFrame extends Size {
  /** Its top left corner: 0, 0 unless given. */
  x?: number;
  y?: number;
  /** Whether to turn it a quarter clockwise where that shows it larger. */
  mayTurn?: boolean;
}

/** Fits a frame whole into the middle of a screen, and converts between world units and CSS pixels. */
export class Camera {
  readonly screen: Size;
  /** CSS pixels to a world unit. */
  readonly scale: number;
  /** Whether the world's bottom is on the left. */
  readonly turned: boolean;
  /** From the world to the screen, as a canvas's `transform` takes it. */
  readonly matrix: readonly [a: number, b: number, c: number, d: number, e: number, f: number];

  constructor({ x = 0, y = 0, width, height, mayTurn = false }: WorldFrame, screen: Size) {
    if (!(width > 0 && height > 0)) throw new RangeError(`A world of ${width} × ${height} has no area`);
    // A hidden screen has no size. It counts as a pixel, so that conversions stay finite.
    const room = { width: Math.max(1, screen.width), height: Math.max(1, screen.height) };
    const upright = Math.min(room.width / width, room.height / height);
    const sideways = Math.min(room.width / height, room.height / width);
    this.screen = screen;
    this.turned = mayTurn && sideways > upright;
    this.scale = this.turned ? sideways : upright;

    const [cos, sin] = this.turned ? [0, this.scale] : [this.scale, 0];
    const [midX, midY] = [x + width / 2, y + height / 2];
    const shiftX = room.width / 2 - (cos * midX - sin * midY);
    const shiftY = room.height / 2 - (sin * midX + cos * midY);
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

  /** The way in the world that a direction on the screen points. Its length is kept. */
  directionToWorld({ x, y }: Point): Point {
    return this.turned ? { x: y, y: -x } : { x, y };
  }
}
