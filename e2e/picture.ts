import { expect } from "@playwright/test";
import type { Player, Point } from "./player.ts";

export interface Patch extends Point {
  width: number;
  height: number;
}

/** The box, on the page, round all of the playfield that has a colour. Tests see the game as players do. */
export function patchOf(player: Player, colour: string): Promise<Patch | undefined> {
  return player.canvas.evaluate((canvas: HTMLCanvasElement, hex) => {
    const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [canvas.width, canvas.height, -1, -1];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue || data[at + 3] !== 255)
        continue;
      const [x, y] = [(at / 4) % canvas.width, Math.floor(at / 4 / canvas.width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    }
    const box = canvas.getBoundingClientRect();
    const scale = box.width / canvas.width;
    const size = { width: (right - left) * scale, height: (bottom - top) * scale };
    return right < 0 ? undefined : { x: box.x + left * scale, y: box.y + top * scale, ...size };
  }, colour);
}

/** As `patchOf`, for a colour that must come to be there. */
export async function find(player: Player, colour: string): Promise<Patch> {
  await expect.poll(() => patchOf(player, colour)).toBeDefined();
  return (await patchOf(player, colour))!;
}

export const middleOf = ({ x, y, width, height }: Patch): Point => ({ x: x + width / 2, y: y + height / 2 });
