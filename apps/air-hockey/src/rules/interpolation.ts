import type { Handle, Point } from "@carom/physics";
import type { Match } from "./match.ts";

/** The positions of the puck and the mallets. */
export interface Positions {
  /** Absent while it is off the table. */
  puck: Point | undefined;
  /** The same for a second puck. */
  second?: Point;
  mallets: Point[];
}

const lerpPoint = (from: Point, to: Point, fraction: number): Point => ({
  x: from.x + (to.x - from.x) * fraction,
  y: from.y + (to.y - from.y) * fraction,
});

/** Interpolates over the match's last step: `blend` is 0 at its start, and 1 at its end. */
export function positionsOf({ world, puck, second, mallets }: Match, blend = 1): Positions {
  const positionOf = (handle: Handle): Point => {
    const disc = world.disc(handle);
    return lerpPoint({ x: disc.lastX, y: disc.lastY }, disc, blend);
  };
  return {
    puck: puck === null ? undefined : positionOf(puck),
    ...(second && second.puck !== null && { second: positionOf(second.puck) }),
    mallets: mallets.map(({ disc }) => positionOf(disc)),
  };
}

export function lerpPositions(from: Positions, to: Positions, fraction: number): Positions {
  return {
    puck: from.puck && to.puck ? lerpPoint(from.puck, to.puck, fraction) : from.puck,
    second: from.second && to.second ? lerpPoint(from.second, to.second, fraction) : from.second,
    mallets: from.mallets.map((mallet, seat) => lerpPoint(mallet, to.mallets[seat], fraction)),
  };
}
