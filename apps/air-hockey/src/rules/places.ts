import type { Handle, Point } from "@carom/physics";
import type { Match } from "./match.ts";

/** Where all that moves is. */
export interface Places {
  /** Absent while it is off the table. */
  puck: Point | undefined;
  mallets: Point[];
}

const toward = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** `blend` of the way through a match's last step. */
export function placesOf({ world, puck, mallets }: Match, blend = 1): Places {
  const placeOf = (handle: Handle): Point => {
    const disc = world.disc(handle);
    return toward({ x: disc.lastX, y: disc.lastY }, disc, blend);
  };
  return {
    puck: puck === null ? undefined : placeOf(puck),
    mallets: mallets.map(({ disc }) => placeOf(disc)),
  };
}

export function between(from: Places, to: Places, share: number): Places {
  return {
    puck: from.puck && to.puck ? toward(from.puck, to.puck, share) : from.puck,
    mallets: from.mallets.map((mallet, seat) => toward(mallet, to.mallets[seat], share)),
  };
}
