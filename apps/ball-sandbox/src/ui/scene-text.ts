import { m } from "#messages";
import type { SceneData, SceneId } from "../rules/scene-data.ts";

/** Each built-in scene's title, and a sentence on what to watch in it. */
export const SCENE_TEXT: Record<SceneId, { title: () => string; description: () => string }> = {
  classic: { title: m.scene_classic, description: m.scene_classic_text },
  cradle: { title: m.scene_cradle, description: m.scene_cradle_text },
  billiards: { title: m.scene_billiards, description: m.scene_billiards_text },
  gas: { title: m.scene_gas, description: m.scene_gas_text },
  mixing: { title: m.scene_mixing, description: m.scene_mixing_text },
  brownian: { title: m.scene_brownian, description: m.scene_brownian_text },
  galton: { title: m.scene_galton, description: m.scene_galton_text },
  hourglass: { title: m.scene_hourglass, description: m.scene_hourglass_text },
  pi: { title: m.scene_pi, description: m.scene_pi_text },
};

/** A scene's own name, or else the title of the built-in scene that it started from. */
export function sceneTitleOf({ name, base }: Pick<SceneData, "name" | "base">): string {
  return name || SCENE_TEXT[base].title();
}
