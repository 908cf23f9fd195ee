import type { Paint, Size } from "@carom/canvas-renderer";
import type { Run } from "@carom/scoring";
import type { ComponentType } from "react";

/** A game with its types sealed in, as `defineGame` gives it. `home` is the address of the hub, if any. */
export type GameScreen = ComponentType<{ manifest: Manifest; home?: string }>;

/** What the hub knows of a game without loading it. */
export interface Manifest {
  /** Its rules' id, and its address. */
  id: string;
  title: string;
  tagline: string;
  colour: string;
  /** Whether `colour` is dark and takes light text. */
  dark: boolean;
  /** Its picture, painted over `colour`. What it paints beyond its size may be cut off. */
  cover: Size & { paint: Paint };
  /** A few words on the player's runs, where "Best 214" doesn't suit. */
  record?: (runs: readonly Run[]) => string | undefined;
  /** How a score reads, if not as a plain number. */
  formatScore?: (score: number, board: string | undefined) => string;
  load(): Promise<{ default: GameScreen }>;
}
