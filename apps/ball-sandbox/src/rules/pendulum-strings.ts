import { length } from "@carom/engine";
import type { Sandbox } from "./sandbox.ts";
import { EARTH_GRAVITY } from "./settings.ts";

/** Outward speed above this multiple of a smooth swing's gain in one step means the string snapped taut. */
const JERK_FACTOR = 2;

/** After a step, puts each ball that has fallen or flown past its string's length back on its circle. */
export function enforceStrings(
  { world, strings, settings }: Sandbox,
  seconds: number,
  keepEnergy: boolean,
): void {
  const gravity = EARTH_GRAVITY * settings.gravity;
  for (const string of strings) {
    const { x, y, vx, vy } = world.disc(string.ball);
    const distance = length(x - string.x, y - string.y);
    if (distance <= string.length) continue;
    const [outX, outY] = [(x - string.x) / distance, (y - string.y) / distance];
    const outward = vx * outX + vy * outY;
    const tangential = vy * outX - vx * outY;
    const overshoot = distance - string.length;

    // A taut string does no work, so a swing keeps its energy. A jerk loses the outward part.
    const isSwinging =
      keepEnergy && outward <= JERK_FACTOR * (gravity + (tangential * tangential) / string.length) * seconds;
    const speedSquared = isSwinging
      ? vx * vx + vy * vy - 2 * gravity * overshoot * outY
      : tangential * tangential;
    const speed = Math.sign(tangential) * Math.sqrt(Math.max(0, speedSquared));
    world.setDisc(string.ball, {
      x: x - outX * overshoot,
      y: y - outY * overshoot,
      vx: -outY * speed,
      vy: outX * speed,
    });
  }
}
