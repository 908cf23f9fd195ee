import type { Setup } from "./rules/index.ts";

/** The name of each computer level, and a line on how it plays. The numbers are in rules/computer-skills.ts. */
export const OPPONENT_LABELS: Record<Setup["level"], { name: string; style: string }> = {
  1: { name: "Rookie", style: "Rookie taps gently, and wanders after the puck." },
  2: { name: "Slugger", style: "Slugger stands well forward, and hits everything straight back." },
  3: { name: "Banker", style: "Banker sits deep, and comes at you off the rails." },
  4: { name: "Ace", style: "Ace walks the puck up, and fires through whatever you leave open." },
};
