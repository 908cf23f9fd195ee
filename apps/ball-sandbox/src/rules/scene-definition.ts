import type { Random } from "@carom/engine";
import type { Rect } from "@carom/physics";
import type { Layout, LayoutContents } from "./layout.ts";
import type { BallTemplate } from "./scatter.ts";
import type { Settings } from "./settings.ts";

export type Box = Layout["box"];

/** A built-in scene. */
export interface SceneDefinition {
  title: string;
  /** A sentence on what to watch. */
  watch: string;
  box: Box;
  /** Whether x and y may be swapped to suit a tall screen. Only for scenes without gravity. */
  canTranspose?: boolean;
  settings?: Partial<Settings>;
  ballTemplate: BallTemplate;
  /** The rate at which the cloth or the air slows every ball, per second. */
  drag?: number;
  /** Where a higher count adds balls, if not anywhere in the box. `capacity` is the ball area that fits there. */
  spawnArea?: Rect & { capacity: number };
  createContents(random: Random): Partial<LayoutContents>;
}
