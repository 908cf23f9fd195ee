import type { Point, Size } from "./camera.ts";

function traceCircle(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.beginPath();
  // A tween may overshoot below zero, where `arc` throws.
  context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

/** Begins a path through some points, to be stroked or filled. */
export function tracePolyline(context: CanvasRenderingContext2D, points: Iterable<Point>): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** Paints a disc. */
export function fillCircle(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
  colour: string,
): void {
  traceCircle(context, centre, radius);
  context.fillStyle = colour;
  context.fill();
}

/** Paints a ring, with its line centred on the radius. */
export function strokeCircle(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
  colour: string,
  lineWidth: number,
): void {
  traceCircle(context, centre, radius);
  context.strokeStyle = colour;
  context.lineWidth = lineWidth;
  context.stroke();
}

/** Paints a rectangle with round corners. */
export function fillRoundedRect(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Point & Size,
  radius: number,
  colour: string,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, Math.max(0, radius));
  context.fillStyle = colour;
  context.fill();
}
