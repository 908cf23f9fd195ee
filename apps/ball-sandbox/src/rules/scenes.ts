import type { Random } from "@carom/engine";
import { billiards, cradle, pi } from "./collision-scenes.ts";
import { brownian, classic, gas, mixing } from "./gas-scenes.ts";
import { galton, hourglass } from "./grain-scenes.ts";
import type { Layout, SceneId } from "./layout.ts";
import type { SceneDefinition } from "./scene-definition.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";

export const SCENES: Record<SceneId, SceneDefinition> = {
  classic,
  cradle,
  billiards,
  gas,
  mixing,
  brownian,
  galton,
  hourglass,
  pi,
};

/** Mirrors a layout in its diagonal. Scenes with `canTranspose` have only balls and walls. */
function transpose(layout: Layout): Layout {
  return {
    ...layout,
    box: { width: layout.box.height, height: layout.box.width },
    balls: layout.balls.map((ball) => ({ ...ball, x: ball.y, y: ball.x, vx: ball.vy, vy: ball.vx })),
    walls: layout.walls.map(({ x1, y1, x2, y2 }) => ({ x1: y1, y1: x1, x2: y2, y2: x2 })),
  };
}

/** The starting layout of a built-in scene. `tall` is true on a portrait screen. */
export function createLayout(base: SceneId, random: Random, tall: boolean): Layout {
  const scene = SCENES[base];
  const layout: Layout = {
    name: "",
    base,
    box: scene.box,
    settings: { ...DEFAULT_SETTINGS, ...scene.settings },
    balls: [],
    walls: [],
    pegs: [],
    strings: [],
    counters: [],
    ...scene.createContents(random),
  };
  return tall && scene.canTranspose ? transpose(layout) : layout;
}
