import { lerpPositions, type Positions } from "../rules/interpolation.ts";
import type { MatchEvent } from "../rules/match.ts";

/** More than a client is ever ahead of what it shows. */
const KEPT_MS = 1500;
/** A hit that a new prediction moves by less than this is the same hit. */
const SAME_HIT_MS = 60;
/** A hit that becomes known later than this is not played. */
const MAX_HIT_DELAY_MS = 300;

/** One step of a match. */
export interface Moment {
  atMs: number;
  positions: Positions;
  events: readonly MatchEvent[];
}

interface TimedEvent {
  atMs: number;
  event: MatchEvent;
}

/** The recent steps of a match: as the server has confirmed them, and from there as they are predicted. */
export class Timeline {
  /** Oldest first, and never empty. */
  readonly #moments: Moment[];
  /** Confirmed goals and handovers that have yet to be taken. */
  readonly #calls: TimedEvent[] = [];
  #takenHits: TimedEvent[] = [];

  constructor(atMs: number, positions: Positions) {
    this.#moments = [{ atMs, positions, events: [] }];
  }

  /** Adds a step, in place of what had been predicted from its time on. Only the server calls a goal or a handover. */
  add(moment: Moment, isConfirmed: boolean): void {
    const { atMs, events } = moment;
    const moments = this.#moments;
    moments.length = moments.findLastIndex((other) => other.atMs < atMs) + 1;
    moments.push(moment);
    if (!isConfirmed) return;
    while (moments[0].atMs < atMs - KEPT_MS) moments.shift();
    for (const event of events) if (event.type !== "hit") this.#calls.push({ atMs, event });
  }

  /** The positions at a time, or at the nearest time that is known. */
  positionsAt(ms: number): Positions {
    const index = this.#moments.findLastIndex(({ atMs }) => atMs <= ms);
    const [from, to] = [this.#moments[Math.max(0, index)], this.#moments.at(index + 1)];
    const fraction = to && to !== from ? (ms - from.atMs) / (to.atMs - from.atMs) : 0;
    return lerpPositions(from.positions, (to ?? from).positions, fraction);
  }

  /** The events up to a time that have not been taken before, however often their steps were predicted. */
  takeEvents(untilMs: number): MatchEvent[] {
    const events: MatchEvent[] = [];
    const sinceMs = untilMs - MAX_HIT_DELAY_MS;
    this.#takenHits = this.#takenHits.filter(({ atMs }) => atMs > sinceMs - MAX_HIT_DELAY_MS);
    for (const { atMs, events: all } of this.#moments) {
      if (atMs < sinceMs || atMs > untilMs) continue;
      for (const event of all) {
        const isSame = (taken: TimedEvent): boolean =>
          taken.event.seat === event.seat && Math.abs(taken.atMs - atMs) < SAME_HIT_MS;
        if (event.type !== "hit" || this.#takenHits.some(isSame)) continue;
        this.#takenHits.push({ atMs, event });
        events.push(event);
      }
    }
    while (this.#calls[0]?.atMs <= untilMs) events.push(this.#calls.shift()!.event);
    return events;
  }
}
