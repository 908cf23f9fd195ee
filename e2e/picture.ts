import { expect } from "@playwright/test";
import type { Player, Point } from "./player.ts";

export interface Patch extends Point {
  width: number;
  height: number;
}

/** Runs in the page. It reads the canvas itself, or a screenshot of it where that lies over other layers. */
export async function search(canvas: HTMLCanvasElement, [hex, shot]: [string, number[] | undefined]) {
  const image = shot ? await createImageBitmap(new Blob([new Uint8Array(shot)])) : canvas;
  const { width, height } = image;
  const context = shot ? new OffscreenCanvas(width, height).getContext("2d")! : canvas.getContext("2d")!;
  if (shot) context.drawImage(image, 0, 0);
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

/** The box, on the page, round all of the playfield that has a colour. Tests see the game as players do. */
export async function patchOf(player: Player, colour: string): Promise<Patch | undefined> {
  const canvas = player.canvas.last();
  const layered = (await player.canvas.count()) > 1;
  const shot = layered
    ? [...(await player.page.screenshot({ clip: (await canvas.boundingBox())! }))]
    : undefined;
  return canvas.evaluate(search, [colour, shot] satisfies [string, unknown]);
}

/** As `patchOf`, for a colour that must come to be there. */
export async function find(player: Player, colour: string): Promise<Patch> {
  let patch: Patch | undefined;
  await expect.poll(async () => (patch = await patchOf(player, colour))).toBeDefined();
  return patch!;
}

export const middleOf = ({ x, y, width, height }: Patch): Point => ({ x: x + width / 2, y: y + height / 2 });
