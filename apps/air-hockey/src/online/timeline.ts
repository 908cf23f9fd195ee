import type { Point } from "@carom/physics";
import { lerpPositions, type Positions, positionsOf } from "../rules/interpolation.ts";
import type { Match, MatchEvent } from "../rules/match.ts";

/** Steps kept, which is more than a client is ever ahead. */
const KEPT = 256;
/** A hit that a re-run moves by fewer steps than this is the same hit. */
const SAME_HIT = 12;
/** An event that is learnt of later than this, in steps, passes in silence. */
const LATEST = 60;

/** The last second of a match, step by step: as the server ruled it, and then as it is foreseen. */
export class Timeline {
  readonly #moments: { places: Positions; events: MatchEvent[] }[] = [];
  readonly #first: number;
  #last: number;
  #told: { step: number; event: MatchEvent }[] = [];

  constructor(step: number, match: Match) {
    this.#first = this.#last = step;
    this.note(step, match, []);
  }

  /** Writes a step, and drops what had been foreseen after it. */
  note(step: number, match: Match, events: MatchEvent[]): void {
    this.#moments[step % KEPT] = { places: positionsOf(match), events };
    this.#last = step;
  }

  at(step: number): Positions {
    const within = Math.min(this.#last, Math.max(step, this.#first, this.#last - KEPT + 1));
    const [before, after] = [Math.floor(within), Math.ceil(within)].map((each) => this.#moments[each % KEPT]);
    return lerpPositions(before.places, after.places, within % 1);
  }

  puckAt(step: number): Point | undefined {
    return this.at(step).puck;
  }

  /** The events up to a step that have not been given before, however often their steps were run. */
  news(upTo: number): MatchEvent[] {
    const fresh: MatchEvent[] = [];
    const last = Math.min(this.#last, Math.floor(upTo));
    this.#told = this.#told.filter(({ step }) => step > last - 2 * LATEST);
    for (let step = Math.max(this.#first, last - LATEST); step <= last; step++) {
      for (const event of this.#moments[step % KEPT].events) {
        const isSame = (told: { step: number; event: MatchEvent }): boolean =>
          told.event.type === event.type &&
          told.event.seat === event.seat &&
          Math.abs(told.step - step) < SAME_HIT;
        if (this.#told.some(isSame)) continue;
        this.#told.push({ step, event });
        fresh.push(event);
      }
    }
    return fresh;
  }
}
