import type { Point } from "@carom/canvas-renderer";

/** A circle of radius 1 as a polygon. A circle in the room is an ellipse on the screen, so it is projected point by point. */
export const unitCircleOf = (segments: number): Point[] =>
  Array.from({ length: segments }, (_, k) => ({
    x: Math.cos((2 * Math.PI * k) / segments),
    y: Math.sin((2 * Math.PI * k) / segments),
  }));
