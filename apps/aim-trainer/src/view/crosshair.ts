import type { Point } from "@carom/canvas-renderer";
import type { Rect } from "@carom/physics";
import { PALETTE } from "@carom/ui";
import type { AimSettings } from "./aim-settings.ts";
import { type Cross, type CrossLines, plainCrossOf } from "./cross.ts";

type Part = Rect & { opacity: number };

export const crossOf = ({ cross, crosshairSize }: AimSettings): Cross => cross ?? plainCrossOf(crosshairSize);

/** A part of odd thickness can't be centred on a pixel's edge, so it reaches one pixel further up and left. */
const startOf = (thickness: number): number => -Math.ceil(thickness / 2);

function linePartsOf({ length, verticalLength, gap, thickness, opacity }: CrossLines): Part[] {
  const [across, odd] = [startOf(thickness), thickness % 2];
  const horizontal = { y: across, width: length, height: thickness, opacity };
  const vertical = { x: across, width: thickness, height: verticalLength, opacity };
  return [
    { ...horizontal, x: gap },
    { ...horizontal, x: -gap - length - odd },
    { ...vertical, y: gap },
    { ...vertical, y: -gap - verticalLength - odd },
  ];
}

/** A cross's rectangles, from its centre. */
export function partsOf({ inner, outer, dot, dotOpacity }: Cross): Part[] {
  return [
    ...linePartsOf(inner),
    ...(outer ? linePartsOf(outer) : []),
    { x: startOf(dot), y: startOf(dot), width: dot, height: dot, opacity: dotOpacity },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

function paintCross(context: CanvasRenderingContext2D, cross: Cross, colour: string): void {
  const [parts, { outline }] = [partsOf(cross), cross];
  context.beginPath();
  for (const { x, y, width, height } of outline > 0 ? parts : [])
    context.rect(x - outline, y - outline, width + 2 * outline, height + 2 * outline);
  context.globalAlpha = cross.outlineOpacity;
  context.fillStyle = PALETTE.ink;
  context.fill();
  context.fillStyle = colour;
  for (const { x, y, width, height, opacity } of parts) {
    context.globalAlpha = opacity;
    context.fillRect(x, y, width, height);
  }
}

/** A dot or a circle has a dark outline, so that it shows against the wall and every ring. */
function paintRound(context: CanvasRenderingContext2D, settings: AimSettings): void {
  const { crosshair, crosshairSize: size, crosshairColour } = settings;
  context.beginPath();
  context.arc(0, 0, crosshair === "dot" ? size / 6 : 0.75 * size, 0, 2 * Math.PI);
  context.lineWidth = 4;
  context.strokeStyle = PALETTE.ink;
  context.stroke();
  context.lineWidth = 2;
  context.strokeStyle = context.fillStyle = crosshairColour;
  context.stroke();
  if (crosshair === "dot") context.fill();
}

export function paintCrosshair(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  settings: AimSettings,
): void {
  context.save();
  context.translate(Math.round(x), Math.round(y));
  if (settings.crosshair === "cross") paintCross(context, crossOf(settings), settings.crosshairColour);
  else paintRound(context, settings);
  context.restore();
}
