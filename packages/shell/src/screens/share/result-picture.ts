// A square picture of a result, for a share sheet.
import { Camera, fillCircle, strokeCircle } from "@carom/canvas-renderer";
import type { Medal } from "@carom/scoring";
import { canvasFont, PALETTE, STAR_PATH } from "@carom/ui";
import type { Summary } from "../../game.ts";
import type { Manifest } from "../../manifest.ts";
import { MEDAL_COLOURS } from "../daily/MedalIcon.tsx";

const [SIDE, MARGIN] = [1080, 64];
/** The game's picture is above this line, and the words are under it. */
const PICTURE_HEIGHT = 650;
/** The stars or the medal stand at the right end of the headline. */
const AWARD = { y: 826, starSize: 96, medalRadius: 64 };
const [EARNED_COLOUR, UNEARNED_COLOUR] = ["#f5b722", "#d9d3c4"];

/** Returns the width that they take. */
function paintStars(context: CanvasRenderingContext2D, count: number): number {
  const { y, starSize } = AWARD;
  const outline = new Path2D(STAR_PATH);
  for (const star of [0, 1, 2]) {
    context.save();
    context.translate(SIDE - MARGIN - (3 - star) * starSize, y - starSize / 2);
    context.scale(starSize / 24, starSize / 24);
    context.fillStyle = star < count ? EARNED_COLOUR : UNEARNED_COLOUR;
    // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- this is a canvas, not an array
    context.fill(outline);
    context.restore();
  }
  return 3 * starSize;
}

/** Returns the width that it takes. */
function paintMedal(context: CanvasRenderingContext2D, medal: Medal): number {
  const { y, medalRadius } = AWARD;
  const centre = { x: SIDE - MARGIN - medalRadius, y };
  fillCircle(context, centre, medalRadius, PALETTE.ink);
  fillCircle(context, centre, 0.88 * medalRadius, MEDAL_COLOURS[medal]);
  strokeCircle(context, centre, 0.6 * medalRadius, PALETTE.ink, 4);
  return 2 * medalRadius;
}

export function paintResult(
  { title, colour, cover }: Manifest,
  { caption, headline, stars, picture = cover }: Summary,
  note: string,
  medal: Medal | undefined,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gives no 2D canvas");
  context.fillStyle = colour;
  context.fillRect(0, 0, SIDE, SIDE);
  context.save();
  const camera = new Camera(picture, { width: SIDE, height: PICTURE_HEIGHT - MARGIN });
  context.translate(0, MARGIN / 2);
  context.transform(...camera.matrix);
  picture.paint(context, camera, 0);
  context.restore();
  context.fillStyle = PALETTE.paper;
  context.fillRect(0, PICTURE_HEIGHT, SIDE, SIDE);
  const awardWidth = medal ? paintMedal(context, medal) : stars ? paintStars(context, stars) : 0;
  context.fillStyle = PALETTE.ink;
  const rows: [string, number, number][] = [
    [caption, 46, 736],
    [headline, 140, 876],
    [note, 40, 950],
    [`Carom · ${title}`, 36, 1030],
  ];
  for (const [text, size, y] of rows) {
    context.font = canvasFont(size);
    context.fillText(text, MARGIN, y, SIDE - 2 * MARGIN - (text === headline ? awardWidth : 0));
  }
  return canvas;
}
