import { finite, positive } from "./checks.ts";

/** A place. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A circle around `x`, `y`. A disc read from a world is one. */
export interface Circle extends Point {
  readonly radius: number;
}

/** An upright rectangle from its corner `x`, `y`. A DOMRect is one, so its sides may be negative. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** Anything that `overlaps` and `contains` take. */
export type Shape = Circle | Rect | Point;

/** All that lies within `radius` of a box. Points, circles and rectangles are each a case of it. */
interface RoundedBox {
  left: number;
  top: number;
  right: number;
  bottom: number;
  radius: number;
}

function roundedBox(shape: Shape): RoundedBox {
  const x = finite("x", shape.x);
  const y = finite("y", shape.y);
  const farX = "width" in shape ? x + finite("width", shape.width) : x;
  const farY = "width" in shape ? y + finite("height", shape.height) : y;
  return {
    left: Math.min(x, farX),
    top: Math.min(y, farY),
    right: Math.max(x, farX),
    bottom: Math.max(y, farY),
    radius: "radius" in shape ? positive("radius", shape.radius) : 0,
  };
}

/** Whether two shapes share a point. Touching counts. */
export function overlaps(first: Shape, second: Shape): boolean {
  const a = roundedBox(first);
  const b = roundedBox(second);
  const dx = Math.max(0, a.left - b.right, b.left - a.right);
  const dy = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy <= reach * reach;
}

/** Whether `inner` lies wholly within `outer`. Touching the edge from inside counts. */
export function contains(outer: Shape, inner: Shape): boolean {
  const a = roundedBox(outer);
  const b = roundedBox(inner);
  // How far the inner box sticks out of the outer one: negative where it has room to spare.
  const dx = Math.max(a.left - b.left, b.right - a.right);
  const dy = Math.max(a.top - b.top, b.bottom - a.bottom);
  const room = a.radius - b.radius;
  if (dx <= 0 && dy <= 0) return Math.max(dx, dy) <= room;
  return room > 0 && dx * dx + dy * dy <= room * room;
}

/** The largest circle in the middle of a rectangle: the shape of a round HTML element, given its DOMRect. */
export function circleIn(rect: Rect): Circle {
  const { left, top, right, bottom } = roundedBox(rect);
  // A hidden element's box is empty. It gets the least radius there is, and so behaves as a point.
  const radius = Math.max(Math.min(right - left, bottom - top) / 2, Number.MIN_VALUE);
  return { x: (left + right) / 2, y: (top + bottom) / 2, radius };
}
