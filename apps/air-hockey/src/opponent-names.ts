import { m } from "#messages";
import type { Level } from "./rules/setup.ts";

/** The name of each of the computer's levels. How they play is in rules/computer-skills.ts. */
export const OPPONENT_NAMES: Record<Level, () => string> = {
  1: m.opponent_rookie,
  2: m.opponent_slugger,
  3: m.opponent_banker,
  4: m.opponent_ace,
};
