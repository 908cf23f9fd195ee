import { easeOut, fillCircle, lerp } from "@carom/canvas-renderer";
import { canvasFont, type Manifest, PALETTE } from "@carom/shell";
import { USUAL_GEAR } from "./gear.ts";
import { fadingLines, paintCrosshair, ringsOf } from "./paint.ts";

const [WIDTH, HEIGHT, FLOOR_Y, TILE] = [300, 460, 350, 37.5];
/** The room goes on well past the picture, to fill a screen of any shape. */
const BEYOND = 16 * TILE;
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
    for (let x = -BEYOND; x <= WIDTH + BEYOND; x += TILE) {
      context.moveTo(x, -BEYOND);
      context.lineTo(x, FLOOR_Y);
      context.lineTo(WIDTH / 2 + 6 * (x - WIDTH / 2), FLOOR_Y + 300);
    }
    for (let y = FLOOR_Y; y > -BEYOND; y -= TILE) {
      context.moveTo(-BEYOND, y);
      context.lineTo(WIDTH + BEYOND, y);
    }
    const reach = screen.width / scale / 2;
    context.strokeStyle = fadingLines(context, WIDTH / 2 - reach, WIDTH / 2 + reach);
    context.lineWidth = 0.7;
    context.stroke();

    for (const target of TARGETS) {
      for (const { share, colour } of ringsOf(USUAL_GEAR.targetColour))
        fillCircle(context, target, share * target.radius, colour);
    }
    // The crosshair rests on a target, and flicks to the next.
    const turn = 2 + ms / FLICK_MS;
    const [from, to] = [0, 1].map((next) => TARGETS[(Math.floor(turn) + next) % TARGETS.length]);
    const gone = easeOut(Math.max(0, 2 * (turn % 1) - 1));
    paintCrosshair(context, { x: lerp(from.x, to.x, gone) - 3, y: lerp(from.y, to.y, gone) + 2 }, USUAL_GEAR);
    context.globalAlpha = 1 - gone;
    context.font = canvasFont(25);
    context.fillStyle = PALETTE.white;
    context.fillText("+3", from.x + from.radius, from.y - from.radius - 14 * (turn % 1));
  },
};
