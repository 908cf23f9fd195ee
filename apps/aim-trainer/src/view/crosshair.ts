import type { Point } from "@carom/canvas-renderer";
import { PALETTE } from "@carom/ui";
import type { AimSettings } from "./aim-settings.ts";

/** Paints the crosshair with a dark outline, so that it shows against the wall and every ring. */
export function paintCrosshair(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  { crosshair, crosshairSize: size, crosshairColour }: AimSettings,
): void {
  context.beginPath();
  if (crosshair === "cross") {
    for (const side of [-1, 1]) {
      context.moveTo(x + 0.4 * size * side, y);
      context.lineTo(x + size * side, y);
      context.moveTo(x, y + 0.4 * size * side);
      context.lineTo(x, y + size * side);
    }
  } else context.arc(x, y, crosshair === "dot" ? size / 6 : 0.75 * size, 0, 2 * Math.PI);
  context.lineCap = "square";
  context.lineWidth = 4;
  context.strokeStyle = PALETTE.ink;
  context.stroke();
  context.lineWidth = 2;
  context.strokeStyle = context.fillStyle = crosshairColour;
  context.stroke();
  if (crosshair === "dot") context.fill();
}
