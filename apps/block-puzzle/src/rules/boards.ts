// The hub imports this file through the manifest, so it must not import the rest of the rules.
import type { Board } from "@carom/scoring";

/** The leaderboard of a ranked mode. Only the daily has a day. */
export const boardOf = (mode: string, day?: string): Board =>
  day === undefined ? { id: mode, mode } : { id: `${mode}-${day}`, mode, day, medals: [300, 700, 1500] };

export const boardsOn = (day: string): Board[] => [
  boardOf("classic"),
  boardOf("compact"),
  boardOf("daily", day),
];

const LEVEL_PREFIX = "personal-level-";

/** A level's board ranks only the player's own runs. Its number is padded, so that the ids sort in order. */
export const levelBoardOf = (level: number): string => LEVEL_PREFIX + String(level).padStart(3, "0");

export const levelOfBoard = (id: string | undefined): number | undefined =>
  id?.startsWith(LEVEL_PREFIX) ? Number(id.slice(LEVEL_PREFIX.length)) : undefined;
