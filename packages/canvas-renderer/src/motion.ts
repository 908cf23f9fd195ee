import type { Point } from "./camera.ts";
import { easeOutBack } from "./tweens.ts";

/** Whether the player has asked that nothing shakes or flies: in their system, or by `data-calm` on the page. */
export function prefersReducedMotion(): boolean {
  return (
    matchMedia("(prefers-reduced-motion: reduce)").matches ||
    document.documentElement.hasAttribute("data-calm")
  );
}

/** Sets a tween's context up for words, centred on 0, 0, that spring up at a place, stay, and fade. */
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
