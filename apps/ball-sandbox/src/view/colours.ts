import { PEG, type Sandbox } from "../rules/sandbox.ts";
import type { Look } from "./looks.ts";

export const GROUND = "#10262b";
export const FLOOR = "#16333a";
export const CLOTH = "#17594b";
export const RIM = "#2c545c";
export const WALL = "#9dbfc2";

/** From slow to fast. */
export const HEAT: readonly string[] = ["#1f8a8f", "#26a69a", "#7fd1a0", "#f3e08a", "#f5b722", "#f2723c"];
/** In the order of `TINT`, and then a peg. */
const TINTS = ["#26a69a", "#f2723c", "#f5b722", "#7fd1a0", "#f4efe4", "#6b8cff", "#e8442e", "#0b1417", WALL];

export const BALL_COLOURS: readonly string[] = [...TINTS, ...HEAT];

/** Each disc's place in `BALL_COLOURS`, by row. It fills `colours` if that is long enough. */
export function colourDiscs(
  { world, tints }: Sandbox,
  { bySpeed, hot }: Look,
  colours: Uint8Array,
): Uint8Array {
  const { count, handle, vx, vy } = world.discs;
  const filled = colours.length < count ? new Uint8Array(2 * count) : colours;
  const hottest = HEAT.length - 1;
  for (let i = 0; i < count; i++) {
    const tint = tints[handle[i] | 0];
    if (!bySpeed || tint === PEG) filled[i] = tint;
    else
      filled[i] =
        TINTS.length + Math.min(hottest, (hottest * Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i])) / hot);
  }
  return filled;
}
