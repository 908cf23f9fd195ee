import { clamp } from "./maths.ts";

/** The most that one frame catches up. After a longer gap the game goes on from where it was. */
const MAX_FRAME_MS = 100;

/** Turns the timestamps of frames and events into play time, which leaves out pauses and stalls. */
export class PlayClock {
  #playMs = 0;
  #lastFrame: number | undefined;

  /** Play time at the last frame. */
  get playMs(): number {
    return this.#playMs;
  }

  /** Counts a frame, and returns the play time that it added. The first after a pause adds none. */
  tick(timeStamp: number): number {
    const elapsedMs = this.#since(timeStamp);
    this.#playMs += elapsedMs;
    this.#lastFrame = Math.max(timeStamp, this.#lastFrame ?? timeStamp);
    return elapsedMs;
  }

  /** The play time of an event that came after the last frame. */
  at(timeStamp: number): number {
    return this.#playMs + this.#since(timeStamp);
  }

  /** Takes back play time that there was no time to play. */
  setBack(ms: number): void {
    this.#playMs -= ms;
  }

  /** Leaves out all time until the next frame. */
  pause(): void {
    this.#lastFrame = undefined;
  }

  #since(timeStamp: number): number {
    return clamp(timeStamp - (this.#lastFrame ?? timeStamp), 0, MAX_FRAME_MS);
  }
}
