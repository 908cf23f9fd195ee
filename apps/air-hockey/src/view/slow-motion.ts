import type { Point } from "@carom/physics";
import { between, type Places } from "../rules/places.ts";

const SHOWN_MS = 800;
const PACE = 0.35;
/** The goal itself is cheered for this long first. */
export const CHEER_MS = 800;
/** From the winning goal to the end of its replay. */
export const ENDING_MS: number = CHEER_MS + SHOWN_MS / PACE + 200;

/** Keeps what was last drawn, and shows the winning goal again, slowly. */
export class SlowMotion {
  #frames: { atMs: number; places: Places }[] = [];
  #nowMs = 0;
  #wonMs: number | undefined;

  /** Takes a frame. Gives the replay's instead, while that runs. */
  pass(elapsedMs: number, places: Places): Places | undefined {
    this.#nowMs += elapsedMs;
    if (this.#wonMs === undefined) {
      this.#frames = this.#frames.filter(({ atMs }) => this.#nowMs - atMs < 2 * SHOWN_MS);
      this.#frames.push({ atMs: this.#nowMs, places });
      return undefined;
    }
    const playedMs = (this.#nowMs - this.#wonMs - CHEER_MS) * PACE;
    const atMs = this.#wonMs - SHOWN_MS + playedMs;
    const next = this.#frames.findIndex((frame) => frame.atMs > atMs);
    if (playedMs < 0 || next < 1) return undefined;
    const [from, to] = [this.#frames[next - 1], this.#frames[next]];
    return between(from.places, to.places, (atMs - from.atMs) / (to.atMs - from.atMs));
  }

  /** Notes a place that the puck passed between two frames, so that the replay cuts no corner. */
  pin(puck: Point): void {
    const last = this.#frames.at(-1);
    if (last && this.#wonMs === undefined)
      this.#frames.push({ atMs: last.atMs + 3, places: { ...last.places, puck } });
  }

  win(mouth: Point): void {
    this.pin(mouth);
    this.#wonMs = this.#nowMs;
  }

  /** A rematch has begun. */
  reset(): void {
    this.#wonMs = undefined;
  }
}
