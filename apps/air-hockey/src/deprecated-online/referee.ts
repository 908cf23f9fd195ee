import { RealtimeAuthority } from "@carom/netplay";
import { online, rules } from "../rules/index.ts";
import { STEP_MS } from "../rules/mallet.ts";
import { type Match, winnerOf } from "../rules/match.ts";
import { SEATS, type Seat } from "../rules/table.ts";
import type { Move, Report, Sync } from "./protocol.ts";
import { batchOf, matchOf, ReportTranslator, stepOf, syncOf } from "./translation.ts";

/** The server's side of one match, in protocol 1.1. */
export class Referee {
  readonly #authority = new RealtimeAuthority(
    { rules, online },
    { game: rules.id, version: rules.version, setup: online.setup, seed: 0, pages: [], endedAt: 0 },
    SEATS.length,
  );
  readonly #session = this.#authority.sessions[0];
  readonly match: Match = matchOf(this.#session);
  #report: Report | undefined;

  constructor() {
    const translator = new ReportTranslator();
    this.#session.subscribers.add({
      send: ([type, payload]) => {
        if (type === "report") this.#report = translator.translate(payload);
      },
      close() {},
    });
  }

  get step(): number {
    return stepOf(this.#session.now);
  }

  get winner(): Seat | undefined {
    return winnerOf(this.match);
  }

  /** Takes a move for its own step, or for the next if it comes late. */
  take(seat: Seat, move: Move): void {
    this.#authority.receive(seat, batchOf(move));
  }

  /** Plays on, and gives a report if one is due. */
  advanceTo(step: number): Report | undefined {
    this.#report = undefined;
    this.#authority.advanceTo(step * STEP_MS);
    return this.#report;
  }

  sync(): Sync {
    return syncOf(this.#session);
  }
}
