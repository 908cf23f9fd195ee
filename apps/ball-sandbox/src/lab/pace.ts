import type { Sandbox } from "../rules/index.ts";

const WINDOW_MS = 1000;
/** Slowing is told of below the first share, and until the second is reached again. */
const [SLOW, WELL] = [0.85, 0.95];

/** Measures how much of the speed of time that was asked for the machine delivers. */
export class PaceMeter {
  /** From 0 to 1. Absent while the machine keeps up. */
  share: number | undefined;
  #start: { ms: number; seconds: number; pace: number } | undefined;
  #wasSlow = false;

  /** Begins afresh, after anything that moved the scene's clock or held it up. */
  reset(): void {
    this.#start = undefined;
  }

  note({ seconds, settings: { pace } }: Sandbox, ms: number): void {
    if (this.#start?.pace !== pace) this.#start = { ms, seconds, pace };
    const elapsedMs = ms - this.#start.ms;
    if (elapsedMs < WINDOW_MS) return;
    const share = (1000 * (seconds - this.#start.seconds)) / (pace * elapsedMs);
    const slow = share < (this.share === undefined ? SLOW : WELL);
    // One slow second is a hiccup.
    this.share = slow && this.#wasSlow ? share : undefined;
    this.#wasSlow = slow;
    this.#start = { ms, seconds, pace };
  }
}
