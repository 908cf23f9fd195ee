import type { Camera, Size } from "@carom/canvas-renderer";
import type { Run, Unit } from "@carom/scoring";
import type { ComponentType } from "react";
import type { Keys } from "./keys.ts";

/** A game with its types sealed in, as `defineGame` gives it. `home` is the address of the hub, if any. */
export type GameScreen = ComponentType<{ manifest: Manifest; home?: string }>;

/** What a game keeps by itself, as texts by name, so that a backup holds it too. */
export interface Belongings {
  all(): Promise<Record<string, string>>;
  /** Throws, saying why, unless a text is sound. */
  check(text: string): void;
  /** Adds what is not there yet, and resolves to how much that was. */
  merge(texts: Record<string, string>): Promise<number>;
}

/** How a mode and its scores are worded. */
export interface Mode {
  label: string;
  /** Points, unless given. */
  unit?: Unit;
  /** What the ids of its boards begin with, if not with the mode's own. */
  boardPrefix?: string;
  /** What stands for the score of an incomplete run, if not "Unfinished". */
  incomplete?: string;
}

/** What the hub knows of a game without loading it. */
export interface Manifest {
  /** Its rules' id, and its address. */
  id: string;
  title: string;
  tagline: string;
  colour: string;
  /** Whether `colour` is dark and takes light text. */
  dark: boolean;
  /** Its picture over `colour`, `ms` after it came alive. What it paints beyond its size may be cut off. */
  cover: Size & { paint: (context: CanvasRenderingContext2D, camera: Camera, ms: number) => void };
  /** Whether it is played with no end, and so has no scores. */
  toy?: boolean;
  /** A few words on the player's runs, where "Best 214" doesn't suit. */
  record?: (runs: readonly Run[]) => string | undefined;
  /** By the setup's `mode`. One that is left out is called by its id, and scores points. */
  modes?: Record<string, Mode>;
  /** How a score reads, if not as a number with its unit, and how a board does. */
  formatScore?: (score: number, board: string | undefined, mode?: string) => string;
  formatBoard?: (board: string) => string;
  /** What the hub calls its mode `daily`, if it has one. */
  daily?: string;
  /** The keys that the player may change. */
  keys?: Keys;
  belongings?: () => Promise<Belongings>;
  load(): Promise<{ default: GameScreen }>;
}
