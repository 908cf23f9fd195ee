// The hub imports this file through the manifest, so it must not import the rest of the rules.
import type { Board } from "@carom/scoring";

/** The leaderboard of a ranked mode. Only the daily has a day. */
export const boardOf = (mode: string, day?: string): Board =>
  day === undefined ? { id: mode, mode } : { id: `${mode}-${day}`, mode, day };

export const boardsOn = (day: string): Board[] => [
  boardOf("classic"),
  boardOf("compact"),
  boardOf("daily", day),
];
