/** Linear interpolation: `from` at `t` = 0, and `to` at 1. */
export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

/** Starts slowly. */
export const easeIn = (t: number): number => t ** 3;

/** Ends slowly. */
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;

/** Overshoots by a tenth, and settles. */
export const easeOutBack = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** An animation of fixed duration. */
export interface Tween {
  durationMs: number;
  /** Progress stays at 0 for this long first. */
  delayMs?: number;
  /** Paints it. `progress` goes from 0 to 1. */
  paint?: (context: CanvasRenderingContext2D, progress: number) => void;
  done?: () => void;
}

/** Running tweens. They move only when they are advanced, so they pause and end with their game. */
export class Tweens {
  #running: { tween: Tween; ageMs: number }[] = [];

  /** Whether any tween is still running. */
  get active(): boolean {
    return this.#running.length > 0;
  }

  /** Starts a tween, and returns a function that reads its progress. */
  add(tween: Tween): () => number {
    const entry = { tween, ageMs: -(tween.delayMs ?? 0) };
    this.#running.push(entry);
    return () => progressOf(entry);
  }

  advance(elapsedMs: number): void {
    for (const entry of this.#running) entry.ageMs += elapsedMs;
    const ended = this.#running.filter((entry) => progressOf(entry) === 1);
    this.#running = this.#running.filter((entry) => progressOf(entry) < 1);
    for (const { tween } of ended) tween.done?.();
  }

  /** Paints the tweens, oldest first. */
  paint(context: CanvasRenderingContext2D): void {
    for (const entry of this.#running) {
      context.save();
      entry.tween.paint?.(context, progressOf(entry));
      context.restore();
    }
  }
}

function progressOf({ tween, ageMs }: { tween: Tween; ageMs: number }): number {
  return ageMs >= tween.durationMs ? 1 : Math.max(0, ageMs / tween.durationMs);
}
