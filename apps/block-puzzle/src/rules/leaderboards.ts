// The hub imports this file through the manifest, so it must not import the rest of the rules.
import type { Board as Leaderboard } from "@carom/scoring";

/** The leaderboard of a ranked mode. Only the daily has a day. */
export const leaderboardOf = (mode: string, day?: string): Leaderboard =>
  day === undefined ? { id: mode, mode } : { id: `${mode}-${day}`, mode, day };

export const listLeaderboards = (day: string): Leaderboard[] => [
  leaderboardOf("classic"),
  leaderboardOf("compact"),
  leaderboardOf("daily", day),
];
