import { length } from "@carom/engine";
import type { Point } from "@carom/physics";

/** An offset fades by a factor of e in this long. */
const FADE_MS = 70;
/** A large one fades no faster than this, in millimetres a millisecond, so that it glides and doesn't jump. */
const MAX_FADE_SPEED = 2;

/** Hides a correction: a thing is drawn where it was thought to be, and from there moves over to where it is. */
export class FadingOffset {
  #x = 0;
  #y = 0;

  /** Takes up the difference between where a thing was thought to be and where it was. Without both, it starts anew. */
  correct(thought: Point | undefined, actual: Point | undefined): void {
    this.#x = thought && actual ? this.#x + thought.x - actual.x : 0;
    this.#y = thought && actual ? this.#y + thought.y - actual.y : 0;
  }

  fade(elapsedMs: number): void {
    const size = length(this.#x, this.#y);
    if (size === 0) return;
    const kept = Math.max(Math.exp(-elapsedMs / FADE_MS), 1 - (MAX_FADE_SPEED * elapsedMs) / size);
    this.#x *= kept;
    this.#y *= kept;
  }

  addTo({ x, y }: Point): Point {
    return { x: x + this.#x, y: y + this.#y };
  }
}
