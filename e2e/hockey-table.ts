import { expect } from "@playwright/test";
import { boxOfColour, middleOf, waitForColour } from "./find-by-colour.ts";
import type { Player, Point } from "./player.ts";

const [TABLE_COLOUR, PUCK_COLOUR] = ["#fdfbf6", "#3a3f58"];
export const KNOB_COLOURS = ["#ff7d62", "#6583ff"];

/**
 * Finds the table on the canvas. `at` converts table millimetres (x across, y toward the near goal) to a page
 * point, and `puck` gives the puck's position in table millimetres.
 */
export async function findTable(player: Player) {
  const table = await waitForColour(player, TABLE_COLOUR);
  const centre = middleOf(table);
  const isLandscape = table.width > table.height;
  const scale = Math.min(table.width, table.height) / 1040;
  expect(isLandscape).toBe(!player.touch);
  return {
    at: (x: number, y: number): Point =>
      isLandscape
        ? { x: centre.x - y * scale, y: centre.y + x * scale }
        : { x: centre.x + x * scale, y: centre.y + y * scale },
    async puck(): Promise<Point | undefined> {
      const patch = await boxOfColour(player, PUCK_COLOUR);
      if (!patch) return undefined;
      const [dx, dy] = [(middleOf(patch).x - centre.x) / scale, (middleOf(patch).y - centre.y) / scale];
      return isLandscape ? { x: dy, y: -dx } : { x: dx, y: dy };
    },
  };
}
