import { clamp } from "./maths.ts";

/** The most that one frame catches up. After a longer gap the game goes on from where it was. */
const MAX_FRAME_MS = 100;

/** Turns the timestamps of frames and events into play time, which leaves out pauses and stalls. */
export class PlayClock {
  #playMs = 0;
  #lastFrameMs: number | undefined;

  /** Play time at the last frame. */
  get playMs(): number {
    return this.#playMs;
  }

  /** Counts a frame, and returns the play time that it added. The first after a pause adds none. */
  tick(timeStamp: number): number {
    const elapsedMs = this.#msSinceLastFrame(timeStamp);
    this.#playMs += elapsedMs;
    this.#lastFrameMs = Math.max(timeStamp, this.#lastFrameMs ?? timeStamp);
    return elapsedMs;
  }

  /** The play time of an event that came after the last frame. */
  at(timeStamp: number): number {
    return this.#playMs + this.#msSinceLastFrame(timeStamp);
  }

  /** Rewinds play time that the simulation was too slow to run. */
  setBack(ms: number): void {
    this.#playMs -= ms;
  }

  /** Ignores all time until the next frame. */
  pause(): void {
    this.#lastFrameMs = undefined;
  }

  #msSinceLastFrame(timeStamp: number): number {
    return clamp(timeStamp - (this.#lastFrameMs ?? timeStamp), 0, MAX_FRAME_MS);
  }
}
