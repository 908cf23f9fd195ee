import { clamp, length } from "@carom/engine";
import type { Handle, Point, World } from "@carom/physics";
import { BOX } from "./box.ts";

/** The most that a hand gives a ball, in units a second. */
export const MAX_THROW = 2400;
/** Balls are small and quick, so a grab takes the nearest whose edge is within this. */
export const GRAB_REACH = 36;
/** A held ball heads for the hand at the speed that would get it there in this long. */
const FOLLOW_S = 0.025;

/** A pointer that holds a ball. The ball is steered, not placed, so it still meets walls and other balls. */
export interface Hand {
  id: number;
  x: number;
  y: number;
  ball: Handle;
  /** The ball's velocity when it was caught, for undoing the grab. */
  caught: Point;
}

/** The ball that a grab at a place would take. */
export function ballNear(world: World, hands: readonly Hand[], place: Point): Handle | undefined {
  const { count, handle, x, y, radius } = world.discs;
  let nearest: Handle | undefined;
  let least = GRAB_REACH;
  for (let i = 0; i < count; i++) {
    const gap = length(x[i] - place.x, y[i] - place.y) - radius[i];
    if (gap > least || hands.some(({ ball }) => ball === handle[i])) continue;
    least = gap;
    nearest = handle[i];
  }
  return nearest;
}

export function launch(world: World, ball: Handle, { x, y }: Point): void {
  const kept = Math.min(1, MAX_THROW / length(x, y));
  world.setDisc(ball, { vx: x * kept, vy: y * kept });
}

export function carry(world: World, hand: Hand): void {
  const { x, y, radius } = world.disc(hand.ball);
  launch(world, hand.ball, {
    x: (clamp(hand.x, radius, BOX.width - radius) - x) / FOLLOW_S,
    y: (clamp(hand.y, radius, BOX.height - radius) - y) / FOLLOW_S,
  });
}
