// Weightless, elastic balls that fill their box.
import { integerBelow } from "@carom/engine";
import { type Ball, TINT } from "./layout.ts";
import { type Stock, scatter } from "./scatter.ts";
import type { Scene } from "./scene.ts";

const ROOM = { x: 0, y: 0, width: 1000, height: 700 };
const box = { width: ROOM.width, height: ROOM.height };

export const classic: Scene = {
  title: "Classic",
  watch: "Elastic balls trade speed at every bounce, and their total energy never changes.",
  box: { width: 1000, height: 500 },
  turns: true,
  stock: { radius: [10, 20], speed: [200, 400], tints: [TINT.teal, TINT.orange, TINT.yellow, TINT.mint] },
  arrange: (random) => ({
    balls: scatter(random, {
      stock: classic.stock,
      count: 10 + integerBelow(random, 11),
      area: { x: 0, y: 0, ...classic.box },
    }),
  }),
};

export const gas: Scene = {
  title: "Ideal gas",
  watch: "All start at one speed. Bounces spread them into the Maxwell–Boltzmann curve.",
  box,
  turns: true,
  stock: { radius: [6, 6], speed: [110, 110], mass: 1, tints: [TINT.teal] },
  arrange: (random) => ({ balls: scatter(random, { stock: gas.stock, count: 800, area: ROOM }) }),
};

const HEAVY_AND_COLD: Stock = { radius: [8, 8], speed: [40, 40], mass: 3, tints: [TINT.teal] };

export const mixing: Scene = {
  title: "Two gases",
  watch: "A cold gas and a hot one mix through the gap until both are equally warm. They never unmix.",
  box,
  turns: true,
  stock: { radius: [6, 6], speed: [380, 380], mass: 1, tints: [TINT.orange] },
  arrange: (random) => ({
    walls: [
      { x1: 500, y1: 0, x2: 500, y2: 220 },
      { x1: 500, y1: 480, x2: 500, y2: 700 },
    ],
    balls: [
      ...scatter(random, { stock: HEAVY_AND_COLD, count: 200, area: { ...ROOM, width: 500 } }),
      ...scatter(random, { stock: mixing.stock, count: 200, area: { ...ROOM, x: 500, width: 500 } }),
    ],
  }),
};

const GRAIN: Ball = { x: 500, y: 350, vx: 0, vy: 0, spin: 0, radius: 30, mass: 12, tint: TINT.yellow };

export const brownian: Scene = {
  title: "Brownian motion",
  watch: "Uneven knocks send the big grain wandering, with the mean energy of one small ball.",
  box,
  turns: true,
  stock: { radius: [4, 4], speed: [320, 320], mass: 1, tints: [TINT.teal] },
  arrange: (random) => ({
    balls: [GRAIN, ...scatter(random, { stock: brownian.stock, count: 700, area: ROOM, among: [GRAIN] })],
  }),
};
