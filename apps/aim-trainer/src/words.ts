import { formatTally } from "@carom/shell";
import type { Setup } from "./rules/index.ts";

const ABOUT: Record<Exclude<Setup["mode"], "custom">, string> = {
  survival: "Targets come ever faster, and ten at once end the run. The centre scores 3.",
  grid: "Three targets at a time, for a minute. The centre scores 3, and a miss costs 1.",
  flick: "From the centre out to a target and back, for 45 seconds. A miss costs 1.",
  precision: "Small targets that soon go, for 30 seconds. A miss costs 1.",
  tracking: "Stay on the moving target for 30 seconds.",
  reaction: "Fire anywhere within a second of seeing the target, nine times. Too soon is a false start.",
  fitts: "Go round four rings within 3 minutes. After a ring's first hit, every shot counts, hit or miss.",
  daily: "Grid, with the same targets for everyone today. Only the first run that you start is ranked.",
};

/** What a drill asks for. A custom one gives its values, which a link shows nowhere else. */
export function aboutDrill(setup: Setup): string {
  if (setup.mode !== "custom") return ABOUT[setup.mode];
  const { count, size, speed, lifetime, length } = setup;
  const life = lifetime > 0 ? ` that last ${lifetime} s` : "";
  return `${formatTally(count, "target")} of size ${size} and speed ${speed}${life}, for ${length} s.`;
}
