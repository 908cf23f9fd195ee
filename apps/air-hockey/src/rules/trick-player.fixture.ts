import { type Bot, length } from "@carom/engine";
import { type Command, type Match, move } from "./index.ts";

/** A stroke that starts `waitMs` after the serve. The mallet goes through `x`, `y` along `dx`, `dy`, at `speed`. */
export type Stroke = readonly [waitMs: number, x: number, y: number, dx: number, dy: number, speed: number];

const [BACKSWING, FOLLOW_THROUGH] = [130, -50];

/** Plays the same stroke on every try of a trick shot. */
export function createTrickPlayer([waitMs, x, y, dx, dy, speed]: Stroke): Bot<Match, Command> {
  const behind = (distance: number) =>
    move({ x: x - (distance * dx) / length(dx, dy), y: y - (distance * dy) / length(dx, dy) });
  let sinceServeMs = -1;
  return {
    seat: 0,
    play({ puck, mallets: [{ target }] }) {
      sinceServeMs = puck === null ? -1 : sinceServeMs + 5;
      const command = sinceServeMs < waitMs ? behind(BACKSWING) : behind(FOLLOW_THROUGH);
      const isSent = Math.abs(target.x - command.x) + Math.abs(target.y - command.y) < 60;
      return isSent ? undefined : { ...command, speed };
    },
  };
}
