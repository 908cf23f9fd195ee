import { fillCircle } from "@carom/canvas-renderer";
import { canvasFont, type Manifest, PALETTE } from "@carom/shell";
import { USUAL_GEAR } from "./gear.ts";
import { fadingLines, paintCrosshair, ringsOf } from "./paint.ts";

const [WIDTH, HEIGHT, FLOOR_Y, TILE] = [300, 460, 350, 37.5];
/** The room goes on well past the picture, to fill a screen of any shape. */
const BEYOND = 16 * TILE;
const TARGETS = [
  { x: 73, y: 92, radius: 28 },
  { x: 228, y: 138, radius: 28 },
  { x: 156, y: 232, radius: 39 },
  { x: 62, y: 292, radius: 28 },
];

export const cover: Manifest["cover"] = {
  width: WIDTH,
  height: HEIGHT,
  paint(context, { screen, scale }) {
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
    paintCrosshair(context, { x: 153, y: 234 }, USUAL_GEAR);
    context.font = canvasFont(25);
    context.fillStyle = PALETTE.white;
    context.fillText("+3", 196, 198);
  },
};
