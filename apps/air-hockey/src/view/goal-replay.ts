import type { Point } from "@carom/physics";
import { lerpPositions, type Positions } from "../rules/interpolation.ts";

/** How much play before the goal is shown again. */
const REPLAYED_MS = 800;
const PLAYBACK_RATE = 0.35;
/** The time between the winning goal and the start of its replay. */
export const CELEBRATION_MS = 800;
/** From the winning goal to the end of its replay. */
export const ENDING_MS: number = CELEBRATION_MS + REPLAYED_MS / PLAYBACK_RATE + 200;

/** Buffers the last frames, and replays the winning goal in slow motion. */
export class GoalReplay {
  #frames: { atMs: number; positions: Positions }[] = [];
  #nowMs = 0;
  #goalMs: number | undefined;

  /** Records a frame until the match is won. Returns the positions to draw while the replay runs, else undefined. */
  advance(elapsedMs: number, positions: Positions): Positions | undefined {
    this.#nowMs += elapsedMs;
    if (this.#goalMs === undefined) {
      this.#frames = this.#frames.filter(({ atMs }) => this.#nowMs - atMs < 2 * REPLAYED_MS);
      this.#frames.push({ atMs: this.#nowMs, positions });
      return undefined;
    }
    const playedMs = (this.#nowMs - this.#goalMs - CELEBRATION_MS) * PLAYBACK_RATE;
    const atMs = this.#goalMs - REPLAYED_MS + playedMs;
    const next = this.#frames.findIndex((frame) => frame.atMs > atMs);
    if (playedMs < 0 || next < 1) return undefined;
    const [from, to] = [this.#frames[next - 1], this.#frames[next]];
    return lerpPositions(from.positions, to.positions, (atMs - from.atMs) / (to.atMs - from.atMs));
  }

  /** Records a point that the puck passed between two frames, so that the replay shows the whole bounce. */
  addPuckKeyframe(puck: Point, isSecond = false): void {
    const last = this.#frames.at(-1);
    if (last && this.#goalMs === undefined)
      this.#frames.push({
        atMs: last.atMs + 3,
        positions: { ...last.positions, [isSecond ? "second" : "puck"]: puck },
      });
  }

  start(goalPosition: Point, isSecond = false): void {
    // Online, the server's call can come some time after the puck was seen to go in.
    const last = this.#frames.findLastIndex(({ positions }) =>
      isSecond ? positions.second : positions.puck,
    );
    if (last >= 0) {
      this.#frames.length = last + 1;
      this.#nowMs = this.#frames[last].atMs;
    }
    this.addPuckKeyframe(goalPosition, isSecond);
    this.#goalMs = this.#nowMs;
  }

  /** Goes back to recording, for a rematch. */
  reset(): void {
    this.#goalMs = undefined;
  }
}
