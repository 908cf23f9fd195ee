import type { Camera, Size } from "@carom/canvas-renderer";
import type { GameScoring, Run } from "@carom/scoring";
import type { GameData } from "@carom/storage";
import type { ComponentType } from "react";
import type { KeyBindings } from "./settings/keys.ts";

/** What a page of a game is given. `home` is the address of the hub, if there is one. */
export interface GameScreenProps {
  manifest: Manifest;
  home?: string;
  /** What the way back is called, if `home` is not the hub. */
  homeLabel?: string;
}

/** A game as a React component, as `defineGame` returns it. */
export type GameScreen = ComponentType<GameScreenProps>;

/** A picture of a game. `ms` is the time since its animation began. What it paints beyond its size may be cut off. */
export type CoverArt = Size & {
  paint: (context: CanvasRenderingContext2D, camera: Camera, ms: number) => void;
};

/**
 * What the hub knows of a game without loading it. Text is read each time it is shown, so a getter such as
 * `get title() { return m.title(); }` follows the language.
 */
export interface Manifest extends GameScoring {
  /** The id of its rules. It is also its address. */
  id: string;
  title: string;
  tagline: string;
  colour: string;
  /** Whether `colour` is dark and takes light text. */
  dark: boolean;
  /** It is painted over `colour`. */
  cover: CoverArt;
  /**
   * A toy has no end and no scores. It opens running, takes commands while paused, stores no runs, and slows down on
   * a machine that can't keep up. If this is left out, a game that has no `summary` is a toy.
   */
  toy?: boolean;
  /** A few words on the player's runs for the hub's tile, where "Best 214" doesn't suit. */
  record?: (runs: readonly Run[]) => string | undefined;
  /** A score as text, if it is not a number with its unit. */
  formatScore?: (score: number, board: string | undefined, mode?: string) => string;
  /** Whether a run has no score until it ends, so that a saved game is offered without one. */
  scoredAtEnd?: boolean;
  /** The name of a board that `boards` doesn't list. */
  formatBoard?: (board: string) => string;
  /** What the hub calls the game's mode `daily`, if it has one. */
  daily?: string;
  /** The keys that the player may change. */
  keys?: KeyBindings;
  /** Loads access to what the game stores by itself, for backups. */
  belongings?: () => Promise<GameData>;
  load(): Promise<{ default: GameScreen }>;
}
