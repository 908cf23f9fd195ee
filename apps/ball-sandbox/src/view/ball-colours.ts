import { PEG_TINT, type Sandbox } from "../rules/sandbox.ts";
import { SPEED_COLOURS, WALL } from "./colours.ts";
import type { DisplayOptions } from "./display-options.ts";

/** In the order of `TINT`, and then a peg. */
const TINT_COLOURS = [
  "#26a69a",
  "#f2723c",
  "#f5b722",
  "#7fd1a0",
  "#f4efe4",
  "#6b8cff",
  "#e8442e",
  "#0b1417",
  WALL,
];

export const BALL_COLOURS: readonly string[] = [...TINT_COLOURS, ...SPEED_COLOURS];

/** Each disc's index in `BALL_COLOURS`, by row. It reuses `colours` if that is long enough. */
export function fillColourIndices(
  { world, tints }: Sandbox,
  { colourBySpeed, hottestSpeed }: DisplayOptions,
  colours: Uint8Array,
): Uint8Array {
  const { count, handle, vx, vy } = world.discs;
  const filled = colours.length < count ? new Uint8Array(2 * count) : colours;
  const hottest = SPEED_COLOURS.length - 1;
  for (let i = 0; i < count; i++) {
    const tint = tints[handle[i] | 0];
    if (!colourBySpeed || tint === PEG_TINT) filled[i] = tint;
    else
      filled[i] =
        TINT_COLOURS.length +
        Math.min(hottest, (hottest * Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i])) / hottestSpeed);
  }
  return filled;
}
