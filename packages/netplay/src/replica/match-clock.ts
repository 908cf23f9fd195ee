import type { MatchState } from "../room-state.ts";
import { RoundTrips } from "./round-trips.ts";

/** One slow ping raises the estimate of the round trip by at most a quarter of this. */
const MAX_ROUND_TRIP_RISE_MS = 100;

/** What a client knows of the server's time. "Local" times are those of `performance.now()`. */
export class MatchClock {
  /** To show to the player. It is smoothed, and absent until a ping has been answered. */
  roundTripMs: number | undefined;
  /** To plan by. */
  readonly roundTrips: RoundTrips = new RoundTrips();
  /** The least time between two batches of commands, as the server asks. */
  batchMs = 0;
  /** The local time at which match time was 0. Absent while the match is not being played. */
  #originMs: number | undefined;
  #stoppedAtMs = 0;

  get isRunning(): boolean {
    return this.#originMs !== undefined;
  }

  /** The match time at a local time. It is behind the server's by the time that a message takes to arrive. */
  at(localMs: number): number {
    return this.#originMs === undefined ? this.#stoppedAtMs : localMs - this.#originMs;
  }

  /** Takes the server's match time, which arrived at `localMs`. The message that was quickest gives the best estimate. */
  set({ phase, nowMs }: Pick<MatchState, "phase" | "nowMs">, localMs: number): void {
    this.#stoppedAtMs = nowMs;
    this.#originMs = phase === "playing" ? Math.min(this.#originMs ?? Infinity, localMs - nowMs) : undefined;
  }

  stop(localMs: number): void {
    this.set({ phase: "paused", nowMs: this.at(localMs) }, localMs);
  }

  addRoundTrip(ms: number): void {
    const before = this.roundTripMs ?? ms;
    this.roundTripMs = before + (Math.min(ms, before + MAX_ROUND_TRIP_RISE_MS) - before) / 4;
    this.roundTrips.add(ms);
  }
}
