import { clamp, distance } from "@carom/engine";
import type { Prediction } from "@carom/netplay";
import type { Point } from "@carom/physics";
import type { Command } from "../rules/commands.ts";
import { type Positions, positionsOf } from "../rules/interpolation.ts";
import { STEP_MS } from "../rules/mallet.ts";
import type { Match, MatchEvent } from "../rules/match.ts";
import { rivalOf, type Seat } from "../rules/table.ts";
import { Timeline } from "./timeline.ts";

/** The rival is shown this much further back than the prediction is ahead, to cover the wait for the next report. */
const TRAIL_MS = 45;
/** The puck's time runs between these shares of real time. */
const PUCK_PACE = { min: 0.4, max: 1.7 };
/** A correction fades by a factor of e in this long. */
const FADE_MS = 70;

/** How far back toward the rival's time to show the puck, by the share of the way from own mallet to theirs. */
export type Hindsight = (share: number) => number;
const NEAR_THE_RIVAL: Hindsight = (share) => clamp((share - 0.2) / 0.5, 0, 1);

/**
 * What an online player sees and hears. Their own mallet is shown in the predicted present, so it answers at once.
 * The rival's hits can't be predicted, so the rival is shown in the past, where all is confirmed. The puck slides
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
  readonly #timeline: Timeline;
  #rivalMs: number;
  #rivalLagMs = 0;
  /** Where the timeline had the puck in the last frame, and how far from there it was drawn. */
  #puck: Point | undefined;
  readonly #offset = { x: 0, y: 0 };

  constructor(prediction: Prediction<Match, Command, MatchEvent>, seat: Seat, hindsight = NEAR_THE_RIVAL) {
    const { confirmedMs, confirmedState } = prediction;
    this.prediction = prediction;
    this.#seat = seat;
    this.#hindsight = hindsight;
    this.positions = positionsOf(confirmedState);
    this.shownMs = this.#rivalMs = confirmedMs;
    this.#timeline = new Timeline(confirmedMs - (confirmedMs % STEP_MS), this.positions);
    prediction.watchSteps(({ state, nowMs, events, isConfirmed }) =>
      this.#timeline.add({ atMs: nowMs, positions: positionsOf(state), events }, isConfirmed),
    );
  }

  /** Call it each frame, after the prediction has advanced. Returns the events to play, each of them once. */
  advance(elapsedMs: number): MatchEvent[] {
    const { presentMs, aheadMs } = this.prediction;
    const [timeline, seat, offset] = [this.#timeline, this.#seat, this.#offset];
    const [before, revised] = [this.#puck, timeline.positionsAt(this.shownMs).puck];
    this.correction = before && revised ? distance(before, revised) : 0;
    const kept = Math.exp(-elapsedMs / FADE_MS);
    for (const axis of ["x", "y"] as const)
      offset[axis] = before && revised ? (offset[axis] + before[axis] - revised[axis]) * kept : 0;

    this.#rivalLagMs += clamp(aheadMs + TRAIL_MS - this.#rivalLagMs, -elapsedMs / 4, elapsedMs / 2);
    // The rival's time never stands still, so that it reaches the end of a match that has stopped.
    this.#rivalMs = clamp(presentMs - this.#rivalLagMs, this.#rivalMs + elapsedMs / 4, Infinity);
    this.#rivalMs = Math.min(this.#rivalMs, presentMs);
    const { mallets } = timeline.positionsAt(this.#rivalMs);
    mallets[seat] = timeline.positionsAt(presentMs).mallets[seat];

    const [own, far] = [seat, rivalOf(seat)].map((each) => (revised ? distance(revised, mallets[each]) : 1));
    const wantedMs = presentMs - this.#rivalLagMs * this.#hindsight(own / (own + far));
    const stepMs = clamp(wantedMs - this.shownMs, PUCK_PACE.min * elapsedMs, PUCK_PACE.max * elapsedMs);
    this.shownMs = clamp(this.shownMs + stepMs, this.#rivalMs, presentMs);

    const { puck } = timeline.positionsAt(this.shownMs);
    this.#puck = puck;
    this.positions = { mallets, puck: puck && { x: puck.x + offset.x, y: puck.y + offset.y } };
    return timeline.takeEvents(this.shownMs);
  }
}
