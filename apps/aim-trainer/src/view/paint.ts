import type { Point } from "@carom/canvas-renderer";
import { PALETTE } from "@carom/shell";
import type { Gear } from "./gear.ts";

export const GROUND = "#23202b";
export const AREA_COLOUR = "#2d2939";
export const LINE_COLOUR = "#423e51";

/** A target's rings from the outside in, as shares of its radius. They are the zones that score 1, 2 and 3. */
export const ringsOf = (colour: string): { share: number; colour: string }[] => [
  { share: 1, colour },
  { share: 2 / 3, colour: "#fff3ee" },
  { share: 1 / 3, colour },
];

/** The lines' colour, fading out toward two sides, so that the room has no hard edge beside a panel. */
export function fadingLines(context: CanvasRenderingContext2D, left: number, right: number): CanvasGradient {
  const gradient = context.createLinearGradient(left, 0, right, 0);
  for (const edge of [0, 1]) gradient.addColorStop(edge, `${LINE_COLOUR}00`);
  for (const inside of [0.15, 0.85]) gradient.addColorStop(inside, LINE_COLOUR);
  return gradient;
}

/** With a dark edge, so that it shows on the wall and on every ring. */
export function paintCrosshair(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  { crosshair, crosshairSize: size, crosshairColour }: Gear,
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
