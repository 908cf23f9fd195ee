import { lerp, type Point } from "@carom/canvas-renderer";
import type { CoverArt } from "@carom/shell";
import type { TableId } from "../rules/setup.ts";
import { tableOf } from "../rules/table.ts";
import { paintGoals, paintMallet, paintPuck, paintTable, paintTrail } from "./paint.ts";

const HALF_LENGTH = 840;
const SHADOW_OFFSET = { x: 0.14, y: 0.22 };
/** An endless rally: from red, off a rail, to blue, and back off the other. */
const RALLY: readonly Point[] = [
  { x: -20, y: 390 },
  { x: 465, y: -70 },
  { x: 10, y: -490 },
  { x: -465, y: -30 },
];
const LEG_MS = 420;

function puckAt(leg: number): Point {
  const [from, to] = [0, 1].map((next) => RALLY[(Math.floor(leg) + next) % RALLY.length]);
  return { x: lerp(from.x, to.x, leg % 1), y: lerp(from.y, to.y, leg % 1) };
}

/** A rally on a table, which is the standard one unless given. */
export const coverOf = (table?: TableId): CoverArt => ({
  width: 1200,
  height: 1840,
  paint(context, _, ms) {
    const leg = 5.5 + ms / LEG_MS;
    const swing = Math.cos((leg * Math.PI) / 2);
    context.translate(600, 920);
    paintTable(context, HALF_LENGTH);
    const trail = [
      leg - 1.45,
      ...[-1, 0].map((back) => Math.floor(leg) + back).filter((at) => at > leg - 1.45),
      leg,
    ];
    paintTrail(context, trail.map(puckAt), leg % 4 < 2 ? 0 : 1, 80);
    paintPuck(context, puckAt(leg), 55);
    if (table === "two-pucks") paintPuck(context, puckAt(leg + 2), 55);
    paintGoals(context, HALF_LENGTH, tableOf(table));
    paintMallet(context, SHADOW_OFFSET, 0, { x: -130 + 110 * swing, y: 590 - 50 * swing }, 96);
    paintMallet(context, SHADOW_OFFSET, 1, { x: -100 - 110 * swing, y: -690 - 50 * swing }, 96);
  },
});
