import { fillCircle } from "@carom/canvas-renderer";
import { between, createRandom, uniform } from "@carom/engine";
import { type Circle, overlaps } from "@carom/physics";
import type { Manifest } from "@carom/shell";
import { HEAT } from "./colours.ts";

const [WIDTH, HEIGHT] = [300, 460];

/** Balls that crowd, cool, at the bottom and thin out, hot, toward the top. The large ones go in first. */
function scatter(): (Circle & { colour: string })[] {
  const random = createRandom(11);
  const balls: (Circle & { colour: string })[] = [];
  for (let k = 0; k < 900; k++) {
    const radius = k < 9 ? between(random, 16, 25) : between(random, 3, 9.5);
    const depth = uniform(random) ** (k < 110 ? 1 : 0.2);
    const margin = radius + 7;
    const ball = {
      x: between(random, margin, WIDTH - margin),
      y: margin + depth * (HEIGHT - 2 * margin),
      radius,
    };
    const heat = Math.floor((1 - depth) * HEAT.length + between(random, -0.5, 1.1));
    const colour = HEAT[Math.max(0, Math.min(HEAT.length - 1, heat))];
    if (!balls.some((other) => overlaps(other, { ...ball, radius: radius + 1.5 })))
      balls.push({ ...ball, colour });
  }
  return balls;
}

export const cover: Manifest["cover"] = {
  width: WIDTH,
  height: HEIGHT,
  paint(context) {
    for (const ball of scatter()) fillCircle(context, ball, ball.radius, ball.colour);
  },
};
