import { type Match, pucksOf, type ServedPuck } from "./match.ts";
import { type Seat, sideOf } from "./table.ts";

/** A puck is judged by where it will be after this long. */
const LOOK_AHEAD_SECONDS = 0.35;
/** Extra urgency, in mm: for the current puck, so that the computer doesn't dither, and for each second on the shot clock. */
const [FOCUS_BONUS, BONUS_PER_HELD_SECOND] = [200, 80];

/** Of two pucks, the index of the one that a seat should play: the one that is soon nearest its goal. */
export function focusOf(match: Match, seat: Seat, current: number): number {
  function urgencyOf({ puck, half, heldMs }: ServedPuck, index: number): number {
    if (puck === null) return -Infinity;
    const { y, vy } = match.world.disc(puck);
    const bonus =
      (index === current ? FOCUS_BONUS : 0) + (half === seat ? (BONUS_PER_HELD_SECOND * heldMs) / 1000 : 0);
    return (y + LOOK_AHEAD_SECONDS * vy) * sideOf(seat) + bonus;
  }
  const urgencies = pucksOf(match).map(urgencyOf);
  return urgencies.indexOf(Math.max(...urgencies));
}
