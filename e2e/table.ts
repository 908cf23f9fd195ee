import { expect } from "@playwright/test";
import { find, middleOf, patchOf } from "./picture.ts";
import type { Player, Point } from "./player.ts";

const [ICE, PUCK] = ["#fdfbf6", "#3a3f58"];
export const KNOBS = ["#ff7d62", "#6583ff"];

/** Gives page points for millimetres across the table and toward the near goal. */
export async function findTable(player: Player) {
  const ice = await find(player, ICE);
  const centre = middleOf(ice);
  const lengthwise = ice.width > ice.height;
  const scale = Math.min(ice.width, ice.height) / 1040;
  expect(lengthwise).toBe(!player.touch);
  return {
    at: (x: number, y: number): Point =>
      lengthwise
        ? { x: centre.x - y * scale, y: centre.y + x * scale }
        : { x: centre.x + x * scale, y: centre.y + y * scale },
    async puck(): Promise<Point | undefined> {
      const patch = await patchOf(player, PUCK);
      if (!patch) return undefined;
      const [dx, dy] = [(middleOf(patch).x - centre.x) / scale, (middleOf(patch).y - centre.y) / scale];
      return lengthwise ? { x: dy, y: -dx } : { x: dx, y: dy };
    },
  };
}
