// The manifest lists the boards, so the hub loads this file. It must import only types from the other rules.
import type { Setup } from "./setup.ts";

/** The drills that are the same every day, and are always ranked. */
export const STANDARD_MODES = [
  "survival",
  "grid",
  "flick",
  "precision",
  "tracking",
  "reaction",
  "fitts",
] as const;
export const RANKED_MODES = [...STANDARD_MODES, "daily"] as const;
export const DEVICES = ["mouse", "touch"] as const;

/** The id of a ranked drill's board. Only the daily's id holds the day. */
export function boardIdOf(mode: (typeof RANKED_MODES)[number], device: Setup["device"], day = ""): string {
  const name = mode === "daily" ? `daily-${day}` : mode;
  return device === "touch" ? `${name}-touch` : name;
}

/** A custom drill has no board, and nor has a daily without a day. */
export function boardOf(setup: Setup): string | undefined {
  if (setup.mode === "custom") return undefined;
  if (setup.mode !== "daily") return boardIdOf(setup.mode, setup.device);
  return setup.day && boardIdOf(setup.mode, setup.device, setup.day);
}
