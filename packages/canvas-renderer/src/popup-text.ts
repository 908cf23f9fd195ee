import type { Point } from "./camera.ts";
import { prefersReducedMotion } from "./reduced-motion.ts";
import { easeOutBack } from "./tweens.ts";

/** Sets up a context for text at 0, 0 that pops up at a point, stays, and fades as `progress` goes from 0 to 1. */
export function applyPopupTransform(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  progress: number,
): void {
  const size = prefersReducedMotion() ? 1 : easeOutBack(Math.min(1, 5 * progress));
  context.globalAlpha = Math.min(1, 4 * (1 - progress));
  context.translate(x, y);
  context.scale(size, size);
  context.textAlign = "center";
  context.textBaseline = "middle";
}
