// Weightless, elastic balls that fill their box.
import { randomIntBelow } from "@carom/engine";
import type { SceneDefinition } from "./built-in-scene.ts";
import { type BallTemplate, scatter } from "./scatter.ts";
import { type Ball, TINT } from "./scene-data.ts";

const BOX_AREA = { x: 0, y: 0, width: 1000, height: 700 };
const box = { width: BOX_AREA.width, height: BOX_AREA.height };

export const classic: SceneDefinition = {
  box: { width: 1000, height: 500 },
  canTranspose: true,
  ballTemplate: {
    radius: [10, 20],
    speed: [200, 400],
    tints: [TINT.teal, TINT.orange, TINT.yellow, TINT.mint],
  },
  createContents: (random) => ({
    balls: scatter(random, {
      ballTemplate: classic.ballTemplate,
      count: 10 + randomIntBelow(random, 11),
      area: { x: 0, y: 0, ...classic.box },
    }),
  }),
};

export const gas: SceneDefinition = {
  box,
  canTranspose: true,
  ballTemplate: { radius: [6, 6], speed: [110, 110], mass: 1, tints: [TINT.teal] },
  createContents: (random) => ({
    balls: scatter(random, { ballTemplate: gas.ballTemplate, count: 800, area: BOX_AREA }),
  }),
};

const HEAVY_AND_COLD: BallTemplate = { radius: [8, 8], speed: [40, 40], mass: 3, tints: [TINT.teal] };

export const mixing: SceneDefinition = {
  box,
  canTranspose: true,
  ballTemplate: { radius: [6, 6], speed: [380, 380], mass: 1, tints: [TINT.orange] },
  createContents: (random) => ({
    walls: [
      { x1: 500, y1: 0, x2: 500, y2: 220 },
      { x1: 500, y1: 480, x2: 500, y2: 700 },
    ],
    balls: [
      ...scatter(random, { ballTemplate: HEAVY_AND_COLD, count: 200, area: { ...BOX_AREA, width: 500 } }),
      ...scatter(random, {
        ballTemplate: mixing.ballTemplate,
        count: 200,
        area: { ...BOX_AREA, x: 500, width: 500 },
      }),
    ],
  }),
};

const GRAIN: Ball = { x: 500, y: 350, vx: 0, vy: 0, spin: 0, radius: 30, mass: 12, tint: TINT.yellow };

export const brownian: SceneDefinition = {
  box,
  canTranspose: true,
  ballTemplate: { radius: [4, 4], speed: [320, 320], mass: 1, tints: [TINT.teal] },
  createContents: (random) => ({
    balls: [
      GRAIN,
      ...scatter(random, {
        ballTemplate: brownian.ballTemplate,
        count: 700,
        area: BOX_AREA,
        occupied: [GRAIN],
      }),
    ],
  }),
};
