import { clamp } from "@carom/engine";
import { type Match, startMatch, stepMatch, winnerOf } from "../rules/match.ts";
import { SEATS, type Seat } from "../rules/table.ts";
import { applyMove, checkOf, type Move, type Report, type Ruling, type Sync } from "./protocol.ts";

const FIRST_TO = 7;
/** A move is kept for at most this many steps before it is made. */
const MAX_AHEAD = 120;
/** Reports go out this many steps apart, and at once after a mallet's hit. */
const REPORT_STEPS = 6;

/** The server's side of a match. It alone decides when each move is made, and so all that follows. */
export class Referee {
  readonly match: Match = startMatch(FIRST_TO);
  step = 0;
  readonly #waiting: { due: number; move: Move }[][] = [[], []];
  #rulings: Ruling[] = [];
  #reported = 0;

  get winner(): Seat | undefined {
    return winnerOf(this.match);
  }

  /** Takes a move for its own step, or for the next if it comes late. */
  take(seat: Seat, move: Move): void {
    const waiting = this.#waiting[seat];
    waiting.push({ due: clamp(move[0], this.step, this.step + MAX_AHEAD), move });
    if (waiting.length > MAX_AHEAD) waiting.shift();
  }

  /** Plays on, and gives a report if one is due. */
  advanceTo(step: number): Report | undefined {
    let urgent = false;
    for (; this.step < step && this.winner === undefined; this.step++) {
      for (const seat of SEATS) this.#makeMove(seat);
      stepMatch(this.match, ({ seat }) => (urgent ||= seat !== undefined));
    }
    if (!urgent && this.step - this.#reported < REPORT_STEPS) return undefined;
    const rulings = this.#rulings;
    this.#rulings = [];
    this.#reported = this.step;
    return [this.step, checkOf(this.match), rulings];
  }

  sync(): Sync {
    const { world, ...match } = this.match;
    return { step: this.step, match, world: world.toJSON() };
  }

  /** Of several moves that are due, only the last matters. */
  #makeMove(seat: Seat): void {
    const waiting = this.#waiting[seat];
    let move: Move | undefined;
    while (waiting.length > 0 && waiting[0].due <= this.step) move = waiting.shift()?.move;
    if (!move) return;
    applyMove(this.match, seat, move);
    this.#rulings.push([this.step, seat, ...move]);
  }
}
