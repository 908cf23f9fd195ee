// The hub imports this file through the manifest, so it must not import the rest of the rules.
import type { Board } from "@carom/scoring";

/** The game's one leaderboard. */
export const CLASSIC_BOARD: Board = { id: "classic", mode: "classic" };
