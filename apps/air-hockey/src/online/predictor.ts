import { clamp, distance } from "@carom/engine";
import { type Point, World } from "@carom/physics";
import type { Command } from "../rules/commands.ts";
import type { Positions } from "../rules/interpolation.ts";
import { MAX_MALLET_SPEED, STEP_MS } from "../rules/mallet.ts";
import { copyMatch, type Match, type MatchEvent, stepMatch, winnerOf } from "../rules/match.ts";
import { rivalOf, type Seat } from "../rules/table.ts";
import { applyMove, checkOf, type Move, type Report, type Sync } from "./protocol.ts";
import { Timeline } from "./timeline.ts";

/** A move is sent this much earlier than the round trip asks, against jitter. */
const LEAD_MS = 15;
/** The rival is shown this much further back than the round trip, to cover the wait for the next report. */
const TRAIL_MS = 45;
/** Without word from the server the match is foreseen for this many steps, and then stands still. */
const MAX_AHEAD = 110;
/** The puck's time runs between these shares of real time. */
const PUCK_PACE = { least: 0.4, most: 1.7 };
/** A correction fades by a factor of e in this long. */
const FADE_MS = 70;

/** How far back toward the rival's time to show the puck, by the share of the way from own mallet to theirs. */
export type Hindsight = (share: number) => number;
const NEAR_THE_RIVAL: Hindsight = (share) => clamp((share - 0.2) / 0.5, 0, 1);

/**
 * A client's side of a match. It runs the server's rulings through the rules, and its own moves on from there,
 * a round trip ahead. So its mallet and its hits show at once.
 *
 * The rival's hits can't be foreseen. The rival is therefore shown in the past, where all is known, and the
 * puck slides between the two times as it crosses the table. What is still wrong is faded out.
 */
export class Predictor {
  readonly seat: Seat;
  /** As the server has ruled it. */
  readonly confirmed: Match;
  /** As it is foreseen for the present. */
  foreseen: Match;
  /** What to draw, as of the last `advance`. */
  places: Positions;
  /** The present, and the time at which the puck is shown, in steps. */
  present: number;
  shown: number;
  /** How far the last `advance` had to move the puck, for what it had learnt. */
  correction = 0;

  readonly #timeline: Timeline;
  readonly #hindsight: Hindsight;
  #confirmedStep: number;
  #foreseenStep: number;
  /** The server's clock less ours, as the quickest recent report gave it. */
  #offsetMs: number | undefined;
  #wish: Command | undefined;
  #unruled: Move[] = [];
  #lastMoveStep = -1;
  #rivalLag = 0;
  #drawn: Point | undefined;
  readonly #slip = { x: 0, y: 0 };

  constructor(seat: Seat, { step, match, world }: Sync, hindsight = NEAR_THE_RIVAL) {
    this.seat = seat;
    const restored = new World();
    restored.restore(Float64Array.from(world));
    this.confirmed = copyMatch({ ...match, world: restored }, restored);
    this.foreseen = copyMatch(this.confirmed);
    this.#confirmedStep = this.#foreseenStep = this.present = this.shown = step;
    this.#timeline = new Timeline(step, this.confirmed);
    this.#hindsight = hindsight;
    this.places = this.#timeline.at(step);
  }

  /** Takes the server's word. False if the match no longer agrees with the server's, and must be sent anew. */
  hear([step, check, rulings]: Report, nowMs: number): boolean {
    for (; this.#confirmedStep < step; this.#confirmedStep++) {
      for (const [at, seat, ...move] of rulings) {
        if (at !== this.#confirmedStep) continue;
        applyMove(this.confirmed, seat, move);
        if (seat === this.seat) this.#unruled = this.#unruled.filter(([named]) => named > move[0]);
      }
      const events: MatchEvent[] = [];
      stepMatch(this.confirmed, (event) => events.push(event));
      this.#timeline.note(this.#confirmedStep + 1, this.confirmed, events);
    }
    this.#foreseenStep = -1;
    const offsetMs = step * STEP_MS - nowMs;
    this.#offsetMs = Math.max(offsetMs, (this.#offsetMs ?? offsetMs) - 0.2);
    return checkOf(this.confirmed) === check;
  }

  /** Notes where the player wants the mallet. The next `advance` makes the move. */
  steer(command: Command): void {
    this.#wish = command;
  }

  /** Where the player's mallet is heading. */
  get target(): Point {
    return this.#wish ?? this.foreseen.mallets[this.seat].target;
  }

  /** Plays a frame. Gives the move to send, if any, and what there is to hear. */
  advance(nowMs: number, elapsedMs: number, roundTripMs: number): { move?: Move; events: MatchEvent[] } {
    if (this.#offsetMs === undefined) return { events: [] };
    const move = this.#makeMove();
    const steps = elapsedMs / STEP_MS;
    const behind = (nowMs + this.#offsetMs + roundTripMs + LEAD_MS) / STEP_MS - (this.present + steps);
    const slewed = this.present + steps + clamp(behind / 8, -steps / 2, steps / 2);
    this.present = clamp(slewed, this.#confirmedStep, this.#confirmedStep + MAX_AHEAD);
    this.#foresee();

    const timeline = this.#timeline;
    const revised = timeline.puckAt(this.shown);
    const slip = this.#slip;
    this.correction = this.#drawn && revised ? distance(this.#drawn, revised) : 0;
    const kept = Math.exp(-elapsedMs / FADE_MS);
    for (const axis of ["x", "y"] as const) {
      slip[axis] = this.#drawn && revised ? (slip[axis] + this.#drawn[axis] - revised[axis]) * kept : 0;
    }

    this.#rivalLag += clamp(
      (roundTripMs + LEAD_MS + TRAIL_MS) / STEP_MS - this.#rivalLag,
      -steps / 4,
      steps / 2,
    );
    const mallets = timeline.at(this.present - this.#rivalLag).mallets;
    mallets[this.seat] = timeline.at(this.present).mallets[this.seat];
    const [own, far] = [this.seat, rivalOf(this.seat)].map((seat) =>
      revised ? distance(revised, mallets[seat]) : 1,
    );
    const wanted = this.present - this.#rivalLag * this.#hindsight(own / (own + far));
    const paced = clamp(wanted, this.shown + PUCK_PACE.least * steps, this.shown + PUCK_PACE.most * steps);
    this.shown = clamp(paced, this.present - this.#rivalLag, this.present);

    const puck = (this.#drawn = timeline.puckAt(this.shown));
    this.places = { mallets, puck: puck && { x: puck.x + slip.x, y: puck.y + slip.y } };
    return { move, events: timeline.news(this.shown) };
  }

  /** Moves are at least two steps apart, however fast the screen is. */
  #makeMove(): Move | undefined {
    const step = Math.max(Math.ceil(this.present), this.#confirmedStep);
    if (!this.#wish || step < this.#lastMoveStep + 2) return undefined;
    const { x, y, speed = MAX_MALLET_SPEED } = this.#wish;
    const move: Move = [step, x, y, speed];
    this.#wish = undefined;
    this.#lastMoveStep = step;
    this.#unruled.push(move);
    return move;
  }

  #foresee(): void {
    if (this.#foreseenStep < 0) {
      this.foreseen = copyMatch(this.confirmed, this.foreseen.world);
      this.#foreseenStep = this.#confirmedStep;
    }
    const match = this.foreseen;
    for (; this.#foreseenStep < this.present && winnerOf(match) === undefined; this.#foreseenStep++) {
      for (const move of this.#unruled) {
        if (Math.max(move[0], this.#confirmedStep) === this.#foreseenStep) applyMove(match, this.seat, move);
      }
      // Only the server calls a goal.
      const hits: MatchEvent[] = [];
      stepMatch(match, (event) => event.type === "hit" && hits.push(event));
      this.#timeline.note(this.#foreseenStep + 1, match, hits);
    }
  }
}
