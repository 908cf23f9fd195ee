// The leaderboards. The hub imports this file through the manifest, so it must not import the rules' index.
import type { Board } from "@carom/scoring";

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];
/** A single board, or a game of several boards to 25 points. */
export const LENGTHS = ["board", "game"] as const;

export const dailyBoardOf = (day: string): Board => ({
  id: `daily-${day}`,
  mode: "daily",
  day,
  medals: [30, 18, 11],
});

export const computerBoardOf = (level: Level, length: string): Board => ({
  id: `level-${level}-${length}`,
  mode: "computer",
  personal: true,
});
