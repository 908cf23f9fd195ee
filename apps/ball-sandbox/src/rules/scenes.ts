import type { Random } from "@carom/engine";
import { brownian, classic, gas, mixing } from "./gas-scenes.ts";
import { galton, hourglass } from "./grain-scenes.ts";
import type { Layout, SceneId } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { PLAIN } from "./settings.ts";
import { billiards, cradle, pi } from "./table-scenes.ts";

export const SCENES: Record<SceneId, Scene> = {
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

/** Mirrors a layout in its diagonal. Scenes that turn have only balls and walls. */
function stoodUp(layout: Layout): Layout {
  return {
    ...layout,
    box: { width: layout.box.height, height: layout.box.width },
    balls: layout.balls.map((ball) => ({ ...ball, x: ball.y, y: ball.x, vx: ball.vy, vy: ball.vx })),
    walls: layout.walls.map(({ x1, y1, x2, y2 }) => ({ x1: y1, y1: x1, x2: y2, y2: x2 })),
  };
}

/** A fresh start of a built-in scene. `tall` says that the screen is. */
export function layOut(base: SceneId, random: Random, tall: boolean): Layout {
  const scene = SCENES[base];
  const layout: Layout = {
    name: scene.title,
    base,
    box: scene.box,
    settings: { ...PLAIN, ...scene.settings },
    balls: [],
    walls: [],
    pegs: [],
    strings: [],
    counters: [],
    ...scene.arrange(random),
  };
  return tall && scene.turns ? stoodUp(layout) : layout;
}
