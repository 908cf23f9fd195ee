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

let balls: ReturnType<typeof scatter> | undefined;

export const cover: Manifest["cover"] = {
  width: WIDTH,
  height: HEIGHT,
  paint(context, _, ms) {
    // The hot balls at the top have room to dance.
    (balls ??= scatter()).forEach(({ x, y, radius, colour }, k) => {
      const reach = 1 + 16 * (1 - y / HEIGHT) ** 3;
      const sway = (periodMs: number): number => reach * Math.sin(ms / periodMs) * (k % 2 ? 1 : -1);
      fillCircle(
        context,
        { x: x + sway(110 + (k % 7) * 25), y: y + sway(130 + (k % 11) * 15) },
        radius,
        colour,
      );
    });
  },
};
