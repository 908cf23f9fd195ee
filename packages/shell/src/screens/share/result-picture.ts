// A square picture of a result, for a share sheet.
import { Camera } from "@carom/canvas-renderer";
import { canvasFont, PALETTE } from "@carom/ui";
import type { Manifest } from "../../manifest.ts";

const [SIDE, MARGIN] = [1080, 64];
/** The game's cover is above this line, and the words are under it. */
const COVER_HEIGHT = 650;

/** `lines` are the caption, the headline and a note. */
export function paintResult(
  { title, colour, cover }: Manifest,
  lines: readonly [string, string, string],
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gives no 2D canvas");
  context.fillStyle = colour;
  context.fillRect(0, 0, SIDE, SIDE);
  context.save();
  const camera = new Camera(cover, { width: SIDE, height: COVER_HEIGHT });
  context.transform(...camera.matrix);
  cover.paint(context, camera, 0);
  context.restore();
  context.fillStyle = PALETTE.paper;
  context.fillRect(0, COVER_HEIGHT, SIDE, SIDE);
  context.fillStyle = PALETTE.ink;
  const rows: [string, number, number][] = [
    [lines[0], 46, 736],
    [lines[1], 140, 876],
    [lines[2], 40, 950],
    [`Carom · ${title}`, 36, 1030],
  ];
  for (const [text, size, y] of rows) {
    context.font = canvasFont(size);
    context.fillText(text, MARGIN, y, SIDE - 2 * MARGIN);
  }
  return canvas;
}
