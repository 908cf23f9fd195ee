import type { Sandbox } from "../rules/index.ts";

const WINDOW_MS = 1000;
/** A slowdown is reported below the first share of the requested speed, and until the second is reached. */
const [SLOW_BELOW, RECOVERED_FROM] = [0.85, 0.95];

/** Measures how fast simulated time runs, compared with the requested speed. */
export class SlowdownMeter {
  /** From 0 to 1. Absent while the machine keeps up. */
  share: number | undefined;
  #windowStart: { ms: number; seconds: number; pace: number } | undefined;
  #wasSlow = false;

  /** Starts a new measuring window. Call it after a pause, or a jump in simulated time. */
  reset(): void {
    this.#windowStart = undefined;
  }

  record({ seconds, settings: { pace } }: Sandbox, ms: number): void {
    if (this.#windowStart?.pace !== pace) this.#windowStart = { ms, seconds, pace };
    const elapsedMs = ms - this.#windowStart.ms;
    if (elapsedMs < WINDOW_MS) return;
    const share = (1000 * (seconds - this.#windowStart.seconds)) / (pace * elapsedMs);
    const isSlow = share < (this.share === undefined ? SLOW_BELOW : RECOVERED_FROM);
    // A single slow window may be a passing stall, so it takes two in a row.
    this.share = isSlow && this.#wasSlow ? share : undefined;
    this.#wasSlow = isSlow;
    this.#windowStart = { ms, seconds, pace };
  }
}
