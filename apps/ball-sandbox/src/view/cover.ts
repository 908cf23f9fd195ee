import { fillCircle } from "@carom/canvas-renderer";
import { createRandom, randomBetween, randomFloat } from "@carom/engine";
import { type Circle, overlaps } from "@carom/physics";
import type { Manifest } from "@carom/shell";
import { SPEED_COLOURS } from "./colours.ts";

const [WIDTH, HEIGHT] = [300, 460];

/** Dense and cool at the bottom, sparse and hot at the top. The large balls are placed first. */
function createBalls(): (Circle & { colour: string })[] {
  const random = createRandom(11);
  const balls: (Circle & { colour: string })[] = [];
  for (let k = 0; k < 900; k++) {
    const radius = k < 9 ? randomBetween(random, 16, 25) : randomBetween(random, 3, 9.5);
    const depth = randomFloat(random) ** (k < 110 ? 1 : 0.2);
    const margin = radius + 7;
    const ball = {
      x: randomBetween(random, margin, WIDTH - margin),
      y: margin + depth * (HEIGHT - 2 * margin),
      radius,
    };
    const colourIndex = Math.floor((1 - depth) * SPEED_COLOURS.length + randomBetween(random, -0.5, 1.1));
    const colour = SPEED_COLOURS[Math.max(0, Math.min(SPEED_COLOURS.length - 1, colourIndex))];
    if (!balls.some((other) => overlaps(other, { ...ball, radius: radius + 1.5 })))
      balls.push({ ...ball, colour });
  }
  return balls;
}

let balls: ReturnType<typeof createBalls> | undefined;

export const cover: Manifest["cover"] = {
  width: WIDTH,
  height: HEIGHT,
  paint(context, _, ms) {
    // Balls near the top have more room, so they sway further.
    (balls ??= createBalls()).forEach(({ x, y, radius, colour }, k) => {
      const amplitude = 1 + 16 * (1 - y / HEIGHT) ** 3;
      const sway = (periodMs: number): number => amplitude * Math.sin(ms / periodMs) * (k % 2 ? 1 : -1);
      fillCircle(
        context,
        { x: x + sway(110 + (k % 7) * 25), y: y + sway(130 + (k % 11) * 15) },
        radius,
        colour,
      );
    });
  },
};
