// A scene as plain data: built-in scenes produce it, and files, saves and links store it.
import type { Circle } from "@carom/physics";
import type { Settings } from "./settings.ts";

export const SCENE_IDS = [
  "classic",
  "cradle",
  "billiards",
  "gas",
  "mixing",
  "brownian",
  "galton",
  "hourglass",
  "pi",
] as const;
export type SceneId = (typeof SCENE_IDS)[number];

/** A ball's colour, as an index into the view's palette. */
export const TINT = { teal: 0, orange: 1, yellow: 2, mint: 3, paper: 4, blue: 5, red: 6, ink: 7 } as const;
export const MAX_WALLS = 2000;
export const MAX_NAME_LENGTH = 60;
export const MASS_RANGE = [0.001, 1e9] as const;
/** The longest side of a box. */
export const MAX_SIDE = 1e6;

export interface Box {
  width: number;
  height: number;
}

export interface Ball {
  x: number;
  y: number;
  radius: number;
  vx: number;
  vy: number;
  spin: number;
  mass: number;
  tint: number;
}

export interface Wall {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** What is in a scene's box. Strings and counters refer to balls by their index in `balls`. */
export interface SceneContents {
  balls: Ball[];
  walls: Wall[];
  pegs: Circle[];
  /** Each hangs a ball from the point `x`, `y`. */
  strings: { ball: number; x: number; y: number; length: number }[];
  /** Each counts a light ball's bounces between a wall and a heavy ball. */
  counters: { light: number; heavy: number; count: number; done: boolean }[];
}

export interface SceneData extends SceneContents {
  /** The name that it was saved under. Empty for a built-in scene, whose title the UI supplies. */
  name: string;
  /** The built-in scene that it started from, which supplies the template for new balls. */
  base: SceneId;
  box: Box;
  settings: Settings;
}
