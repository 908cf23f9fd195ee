// The manifest lists the boards from this file, so it must not import the simulation.
import { LEVELS, type Level, type TableId } from "./setup.ts";

/** The board of a match against the computer. */
export const boardIdOf = (level: Level, firstTo: number, table?: TableId): string =>
  `level-${level}-to-${firstTo}${table ? `-${table}` : ""}`;

export const levelOfBoard = (id: string | undefined): Level | undefined =>
  LEVELS.find((level) => id?.startsWith(`level-${level}-`));

/** A board whose id starts with `personal-` is never sent to the server. */
export const trickBoardOf = (trick: number): string => `personal-trick-${String(trick).padStart(2, "0")}`;
