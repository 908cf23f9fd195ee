import type { Random } from "@carom/engine";
import type { Rect } from "@carom/physics";
import type { BallTemplate } from "./scatter.ts";
import type { Box, SceneContents } from "./scene-data.ts";
import type { Settings } from "./settings.ts";

/** A built-in scene. Its title and description are in `ui/scene-text.ts`. */
export interface SceneDefinition {
  box: Box;
  /** Whether x and y may be swapped to suit a tall screen. Only for scenes without gravity. */
  canTranspose?: boolean;
  settings?: Partial<Settings>;
  ballTemplate: BallTemplate;
  /** The rate at which the cloth or the air slows every ball, per second. */
  drag?: number;
  /** Where a higher count adds balls, if not the whole box. `capacity` is the ball area that it holds. */
  spawnArea?: Rect & { capacity: number };
  createContents(random: Random): Partial<SceneContents>;
}
