import { clamp, distance } from "@carom/engine";
import type { Prediction } from "@carom/netplay";
import type { Point } from "@carom/physics";
import type { Command } from "../rules/commands.ts";
import { type Positions, positionsOf } from "../rules/interpolation.ts";
import { STEP_MS } from "../rules/mallet.ts";
import type { Match, MatchEvent } from "../rules/match.ts";
import { HALF_LENGTH, rivalOf, type Seat, sideOf } from "../rules/table.ts";
import { FadingOffset } from "./fading-offset.ts";
import { Timeline } from "./timeline.ts";

/** The rival is shown this much further back than their commands are delayed, to cover the wait for the next report. */
const TRAIL_MS = 45;
/** The times at which the puck and the rival are shown run between these shares of real time. */
const PACE = { min: 0.4, max: 1.65 };
/** The puck's time suits where the puck will be after this long, so that it slows down early for a fast shot. */
const LOOK_AHEAD_MS = 100;
/** After a larger correction than this, in millimetres, the puck's time may be set back. */
const MIN_SETBACK_MM = 10;
/** It is set back until it is at most this old, and only if each millisecond saves this many millimetres. */
const MAX_SETBACK_AGE_MS = 400;
const SETBACK_MM_PER_MS = 0.1;
/** A puck that turns out to have left the table counts as this far from where it was shown. */
const OFF_TABLE_MM = 100;

/** How far back toward the rival's time to show the puck, by the share of the way from own mallet to theirs. */
export type Hindsight = (share: number) => number;
const NEAR_THE_RIVAL: Hindsight = (share) => clamp((share - 0.35) / 0.4, 0, 1);

/**
 * What an online player sees and hears. Their own mallet is shown in the predicted present, so it answers at once.
 * The rival's hits can't be predicted, so the rival is shown in the past, where their commands are known. The puck slides
 * between the two times as it crosses the table, and what is still wrong is faded out.
 */
export class PredictionDisplay {
  readonly prediction: Prediction<Match, Command, MatchEvent>;
  /** What to draw, as of the last `advance`. */
  positions: Positions;
  /** The match time at which the puck is shown. */
  shownMs: number;
  /** How far the last `advance` found the puck from where it had been shown, in millimetres. */
  correction = 0;

  readonly #seat: Seat;
  readonly #hindsight: Hindsight;
  readonly #onePuckOf: (match: Match) => Match;
  readonly #timeline: Timeline;
  #rivalMs: number;
  #rivalLagMs = 0;
  /** Where the timeline had the puck and the rival's mallet in the last frame. */
  #puck: Point | undefined;
  #rival: Point | undefined;
  readonly #puckOffset = new FadingOffset();
  readonly #rivalOffset = new FadingOffset();

  /** With `isSecond`, the puck that it shows is a match's second. */
  constructor(
    prediction: Prediction<Match, Command, MatchEvent>,
    seat: Seat,
    hindsight = NEAR_THE_RIVAL,
    isSecond = false,
  ) {
    const { confirmedMs, confirmedState } = prediction;
    this.prediction = prediction;
    this.#seat = seat;
    this.#hindsight = hindsight;
    this.#onePuckOf = (match) => (isSecond ? { ...match, ...match.second } : match);
    this.positions = positionsOf(this.#onePuckOf(confirmedState));
    this.shownMs = this.#rivalMs = confirmedMs;
    this.#timeline = new Timeline(confirmedMs - (confirmedMs % STEP_MS), this.positions);
    prediction.watchSteps(({ state, nowMs, events, isConfirmed }) =>
      this.#timeline.add(
        {
          atMs: nowMs,
          positions: positionsOf(this.#onePuckOf(state)),
          events: events.filter((event) => Boolean(event.isSecond) === isSecond),
        },
        isConfirmed,
      ),
    );
  }

  /** Call it each frame, after the prediction has advanced. Returns the events to play, each of them once. */
  advance(elapsedMs: number): MatchEvent[] {
    const { presentMs, delayMs, confirmedState } = this.prediction;
    const [timeline, seat, rival] = [this.#timeline, this.#seat, rivalOf(this.#seat)];
    this.#rivalLagMs += clamp(delayMs + TRAIL_MS - this.#rivalLagMs, -elapsedMs / 4, elapsedMs / 2);
    const oldestMs = presentMs - Math.max(this.#rivalLagMs, MAX_SETBACK_AGE_MS);
    this.#correct(oldestMs - elapsedMs);

    // Neither time ever stands still, so both reach the end of a match that has stopped.
    const follow = (ms: number, wantedMs: number): number =>
      clamp(ms + clamp(wantedMs - ms, PACE.min * elapsedMs, PACE.max * elapsedMs), oldestMs, presentMs);
    this.#rivalMs = follow(this.#rivalMs, presentMs - this.#rivalLagMs);
    const { mallets } = timeline.positionsAt(this.#rivalMs);
    mallets[seat] = timeline.positionsAt(presentMs).mallets[seat];
    const wantedMs = presentMs - this.#rivalLagMs * this.#hindsight(this.#shareOfWayToRival(mallets));
    this.shownMs = Math.max(follow(this.shownMs, wantedMs), this.#rivalMs);

    const { puck } = timeline.positionsAt(this.shownMs);
    // Until the server confirms a goal, the puck may yet come back from where it was last seen.
    if (puck || this.#onePuckOf(confirmedState).puck === null) this.#puck = puck;
    this.#rival = mallets[rival];
    for (const offset of [this.#puckOffset, this.#rivalOffset]) offset.fade(elapsedMs);
    mallets[rival] = this.#rivalOffset.addTo(mallets[rival]);
    this.positions = { mallets, puck: puck && this.#puckOffset.addTo(puck) };
    return timeline.takeEvents(this.shownMs);
  }

  /** Compares the last frame with what has been learnt since. */
  #correct(oldestMs: number): void {
    const lastPuck = this.#puck;
    if (lastPuck) this.#setBack(lastPuck, oldestMs);
    const { puck } = this.#timeline.positionsAt(this.shownMs);
    this.correction = lastPuck && puck ? distance(lastPuck, puck) : 0;
    this.#puckOffset.correct(lastPuck, puck);
    this.#rivalMs = Math.min(this.#rivalMs, this.shownMs);
    this.#rivalOffset.correct(
      this.#rival,
      this.#timeline.positionsAt(this.#rivalMs).mallets[rivalOf(this.#seat)],
    );
  }

  /**
   * A hit that is learnt of late has sent the puck far from where it is shown. Going back to the time of the hit, when
   * it was still near, shows the whole shot a little later, where staying in time would make the puck jump.
   */
  #setBack(lastPuck: Point, oldestMs: number): void {
    const fromMs = this.shownMs;
    const { puck: revised } = this.#timeline.positionsAt(fromMs);
    if (!revised && !this.positions.puck) return;
    let leastCost = revised ? distance(lastPuck, revised) : OFF_TABLE_MM;
    if (leastCost <= MIN_SETBACK_MM) return;
    for (let ms = fromMs - STEP_MS; ms >= oldestMs; ms -= STEP_MS) {
      const { puck } = this.#timeline.positionsAt(ms);
      const cost = puck ? distance(lastPuck, puck) + SETBACK_MM_PER_MS * (fromMs - ms) : Infinity;
      if (cost < leastCost) [leastCost, this.shownMs] = [cost, ms];
    }
  }

  /** From 0 for a puck that is about to be at the player's mallet, to 1 at the rival's or behind it. */
  #shareOfWayToRival(mallets: readonly Point[]): number {
    const [puck, before] = [0, STEP_MS].map((ms) => this.#timeline.positionsAt(this.shownMs - ms).puck);
    if (!puck) return 0.5;
    const travel = ((puck.y - (before ?? puck).y) * LOOK_AHEAD_MS) / STEP_MS;
    const soon = { x: puck.x, y: clamp(puck.y + travel, -HALF_LENGTH, HALF_LENGTH) };
    const [own, rival] = [mallets[this.#seat], mallets[rivalOf(this.#seat)]];
    if ((rival.y - soon.y) * sideOf(this.#seat) > 0) return 1;
    return distance(soon, own) / (distance(soon, own) + distance(soon, rival));
  }
}
