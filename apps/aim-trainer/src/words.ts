import { formatCount, formatTally } from "@carom/shell";
import type { Setup } from "./rules/index.ts";

export const DRILLS: Record<Setup["mode"], { label: string; about: string }> = {
  survival: {
    label: "Survival",
    about: "Targets come ever faster, and ten at once end the run. The centre scores 3.",
  },
  grid: {
    label: "Grid",
    about: "Three targets at a time, for a minute. The centre scores 3, and a miss costs 1.",
  },
  flick: {
    label: "Flick",
    about: "From the centre out to a target and back, for 45 seconds. A miss costs 1.",
  },
  precision: { label: "Precision", about: "Small targets that soon go, for 30 seconds. A miss costs 1." },
  tracking: { label: "Tracking", about: "Stay on the moving target for 30 seconds." },
  reaction: {
    label: "Reaction",
    about: "Fire anywhere as soon as you see the target, nine times. Too soon is a false start.",
  },
  fitts: {
    label: "Fitts test",
    about:
      "Go round four rings, quickly and accurately. After a ring's first shot, every one counts, hit or miss.",
  },
  daily: {
    label: "Daily",
    about: "Grid, with the same seed for everyone today. Your first run is the one for the leaderboard.",
  },
  custom: {
    label: "Custom",
    about: "A drill of your own is not ranked. With a life of 0, a target stays until it is hit.",
  },
};

/** What a drill asks for. A custom one gives its values, which a link shows nowhere else. */
export function aboutDrill(setup: Setup): string {
  if (setup.mode !== "custom") return DRILLS[setup.mode].about;
  const { count, size, speed, lifetime, length } = setup;
  const life = lifetime > 0 ? ` that last ${lifetime} s` : "";
  return `${formatTally(count, "target")} of size ${size} and speed ${speed}${life}, for ${length} s.`;
}

/** A score in its drill's unit. `drill` is a mode, or a board, which begins with its mode. */
export function formatScore(score: number, drill = ""): string {
  if (drill.startsWith("reaction")) return `${score} ms`;
  if (drill.startsWith("tracking")) return `${(score / 10).toFixed(1)} s`;
  return drill.startsWith("fitts") ? `${(score / 100).toFixed(2)} bit/s` : formatCount(score);
}
