import { length } from "@carom/engine";
import type { Sandbox } from "./sandbox.ts";
import { EARTH } from "./settings.ts";

/** A ball that leaves its circle this many times faster than a swing explains has jerked its string. */
const JERK = 2;

/** After a step, puts each ball that has fallen or flown past its string's length back on its circle. */
export function tauten({ world, strings, settings }: Sandbox, seconds: number, keepEnergy: boolean): void {
  const gravity = EARTH * settings.gravity;
  for (const string of strings) {
    const { x, y, vx, vy } = world.disc(string.ball);
    const distance = length(x - string.x, y - string.y);
    if (distance <= string.length) continue;
    const [outX, outY] = [(x - string.x) / distance, (y - string.y) / distance];
    const outward = vx * outX + vy * outY;
    const along = vy * outX - vx * outY;
    const pullBack = distance - string.length;

    // A taut string does no work, so a swing keeps its energy. A jerk loses the outward part.
    const swinging = keepEnergy && outward <= JERK * (gravity + (along * along) / string.length) * seconds;
    const squared = swinging ? vx * vx + vy * vy - 2 * gravity * pullBack * outY : along * along;
    const speed = Math.sign(along) * Math.sqrt(Math.max(0, squared));
    world.setDisc(string.ball, {
      x: x - outX * pullBack,
      y: y - outY * pullBack,
      vx: -outY * speed,
      vy: outX * speed,
    });
  }
}
