// The manifest lists the boards from this file, so it must not import the simulation.
import type { Level } from "./setup.ts";

/** The board of a match against the computer. */
export const boardIdOf = (level: Level, firstTo: number): string => `level-${level}-to-${firstTo}`;
