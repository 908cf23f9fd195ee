import { easeOut, fillCircle, lerp } from "@carom/canvas-renderer";
import type { Manifest } from "@carom/shell";
import { canvasFont, PALETTE } from "@carom/ui";
import { DEFAULT_AIM_SETTINGS } from "./aim-settings.ts";
import { createLineGradient, ringsOf } from "./colours.ts";
import { paintCrosshair } from "./crosshair.ts";

const [WIDTH, HEIGHT, FLOOR_Y, TILE_SIZE] = [300, 460, 350, 37.5];
/** The room goes on well past the picture, to fill a screen of any shape. */
const OVERDRAW = 16 * TILE_SIZE;
const FLICK_MS = 700;
const TARGETS = [
  { x: 73, y: 92, radius: 28 },
  { x: 228, y: 138, radius: 28 },
  { x: 156, y: 232, radius: 39 },
  { x: 62, y: 292, radius: 28 },
];

export const cover: Manifest["cover"] = {
  width: WIDTH,
  height: HEIGHT,
  paint(context, { screen, scale }, ms) {
    context.beginPath();
    for (let x = -OVERDRAW; x <= WIDTH + OVERDRAW; x += TILE_SIZE) {
      context.moveTo(x, -OVERDRAW);
      context.lineTo(x, FLOOR_Y);
      context.lineTo(WIDTH / 2 + 6 * (x - WIDTH / 2), FLOOR_Y + 300);
    }
    for (let y = FLOOR_Y; y > -OVERDRAW; y -= TILE_SIZE) {
      context.moveTo(-OVERDRAW, y);
      context.lineTo(WIDTH + OVERDRAW, y);
    }
    const halfWidth = screen.width / scale / 2;
    context.strokeStyle = createLineGradient(context, WIDTH / 2 - halfWidth, WIDTH / 2 + halfWidth);
    context.lineWidth = 0.7;
    context.stroke();

    for (const target of TARGETS) {
      for (const { share, colour } of ringsOf(DEFAULT_AIM_SETTINGS.targetColour))
        fillCircle(context, target, share * target.radius, colour);
    }
    // The crosshair rests on a target, and flicks to the next.
    const flicks = 2 + ms / FLICK_MS;
    const [from, to] = [0, 1].map((next) => TARGETS[(Math.floor(flicks) + next) % TARGETS.length]);
    const progress = easeOut(Math.max(0, 2 * (flicks % 1) - 1));
    paintCrosshair(
      context,
      { x: lerp(from.x, to.x, progress) - 3, y: lerp(from.y, to.y, progress) + 2 },
      DEFAULT_AIM_SETTINGS,
    );
    context.globalAlpha = 1 - progress;
    context.font = canvasFont(25);
    context.fillStyle = PALETTE.white;
    context.fillText("+3", from.x + from.radius, from.y - from.radius - 14 * (flicks % 1));
  },
};
