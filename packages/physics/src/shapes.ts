import { requireFinite, requirePositive } from "./validation.ts";

/** A position. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A circle around `x`, `y`. A disc read from a world is one. */
export interface Circle extends Point {
  readonly radius: number;
}

/** An axis-aligned rectangle with a corner at `x`, `y`. As in a DOMRect, its sides may be negative. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** Anything that `overlaps` and `contains` take. */
export type Shape = Circle | Rect | Point;

/** Every point within `radius` of a box. Points, circles and rectangles are all special cases of it. */
interface RoundedBox {
  left: number;
  top: number;
  right: number;
  bottom: number;
  radius: number;
}

function roundedBoxOf(shape: Shape): RoundedBox {
  const x = requireFinite("x", shape.x);
  const y = requireFinite("y", shape.y);
  const farX = "width" in shape ? x + requireFinite("width", shape.width) : x;
  const farY = "width" in shape ? y + requireFinite("height", shape.height) : y;
  return {
    left: Math.min(x, farX),
    top: Math.min(y, farY),
    right: Math.max(x, farX),
    bottom: Math.max(y, farY),
    radius: "radius" in shape ? requirePositive("radius", shape.radius) : 0,
  };
}

/** Whether two shapes share a point. Touching counts. */
export function overlaps(first: Shape, second: Shape): boolean {
  const a = roundedBoxOf(first);
  const b = roundedBoxOf(second);
  const dx = Math.max(0, a.left - b.right, b.left - a.right);
  const dy = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  const radiusSum = a.radius + b.radius;
  return dx * dx + dy * dy <= radiusSum * radiusSum;
}

/** Whether `inner` lies wholly within `outer`. Touching the edge from inside counts. */
export function contains(outer: Shape, inner: Shape): boolean {
  const a = roundedBoxOf(outer);
  const b = roundedBoxOf(inner);
  // How far the inner box sticks out of the outer one: negative where it has room to spare.
  const dx = Math.max(a.left - b.left, b.right - a.right);
  const dy = Math.max(a.top - b.top, b.bottom - a.bottom);
  const clearance = a.radius - b.radius;
  if (dx <= 0 && dy <= 0) return Math.max(dx, dy) <= clearance;
  return clearance > 0 && dx * dx + dy * dy <= clearance * clearance;
}

/** The largest circle in the middle of a rectangle: the shape of a round HTML element, given its DOMRect. */
export function circleIn(rect: Rect): Circle {
  const { left, top, right, bottom } = roundedBoxOf(rect);
  // A hidden element's box is empty. It gets the smallest positive radius, and so behaves as a point.
  const radius = Math.max(Math.min(right - left, bottom - top) / 2, Number.MIN_VALUE);
  return { x: (left + right) / 2, y: (top + bottom) / 2, radius };
}
