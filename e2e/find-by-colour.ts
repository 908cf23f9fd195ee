// Finds things on the playfield by their colour, so that the games need no test hooks.
import { expect } from "@playwright/test";
import type { Player, Point } from "./player.ts";

export interface Box extends Point {
  width: number;
  height: number;
}

/** Runs in the page. It reads the canvas itself, or a screenshot if the playfield has several canvases. */
export async function scanCanvas(
  canvas: HTMLCanvasElement,
  [hex, screenshot]: [string, number[] | undefined],
) {
  const image = screenshot ? await createImageBitmap(new Blob([new Uint8Array(screenshot)])) : canvas;
  const { width, height } = image;
  // A new canvas has no size until the next frame.
  if (width === 0 || height === 0) return undefined;
  const context = screenshot
    ? new OffscreenCanvas(width, height).getContext("2d")!
    : canvas.getContext("2d")!;
  if (screenshot) context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue || data[at + 3] !== 255) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  const box = canvas.getBoundingClientRect();
  const scale = box.width / width;
  const size = { width: (right - left) * scale, height: (bottom - top) * scale };
  return right < 0 ? undefined : { x: box.x + left * scale, y: box.y + top * scale, ...size };
}

/** The bounding box, in page coordinates, of the playfield's pixels of one colour. Undefined if there are none. */
export async function boxOfColour(player: Player, colour: string): Promise<Box | undefined> {
  const canvas = player.canvas.last();
  const layered = (await player.canvas.count()) > 1;
  const screenshot = layered
    ? [...(await player.page.screenshot({ clip: (await canvas.boundingBox())! }))]
    : undefined;
  return canvas.evaluate(scanCanvas, [colour, screenshot] satisfies [string, unknown]);
}

/** Waits until a colour is on the playfield, and returns its box. */
export async function waitForColour(player: Player, colour: string): Promise<Box> {
  let box: Box | undefined;
  await expect.poll(async () => (box = await boxOfColour(player, colour))).toBeDefined();
  return box!;
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
