export const GROUND = "#10262b";
export const FLOOR = "#16333a";

/** From slow to fast. */
export const HEAT: readonly string[] = ["#1f8a8f", "#26a69a", "#7fd1a0", "#f3e08a", "#f5b722", "#f2723c"];
/** Units a second from one colour to the next. */
const HEAT_STEP = 110;

export function colourOfSpeed(speed: number): string {
  return HEAT[Math.min(HEAT.length - 1, Math.floor(speed / HEAT_STEP))];
}
