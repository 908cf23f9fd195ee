import { type Match, type PuckPlay, playsOf } from "./match.ts";
import { type Seat, sideOf } from "./table.ts";

/** A puck is judged by where it will be after this long. */
const LOOK_AHEAD_SECONDS = 0.35;
/** In millimetres toward the own goal: what it counts for to be the puck that is played now, and each second of the shot clock. */
const [FOCUS_BONUS, BONUS_PER_HELD_SECOND] = [200, 80];

/** Of two pucks, the index of the one that a seat should play: the one that is soon nearest its goal. */
export function focusOf(match: Match, seat: Seat, current: number): number {
  function urgencyOf({ puck, half, heldMs }: PuckPlay, index: number): number {
    if (puck === null) return -Infinity;
    const { y, vy } = match.world.disc(puck);
    const bonus =
      (index === current ? FOCUS_BONUS : 0) + (half === seat ? (BONUS_PER_HELD_SECOND * heldMs) / 1000 : 0);
    return (y + LOOK_AHEAD_SECONDS * vy) * sideOf(seat) + bonus;
  }
  const urgencies = playsOf(match).map(urgencyOf);
  return urgencies.indexOf(Math.max(...urgencies));
}
