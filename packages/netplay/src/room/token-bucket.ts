import type { Rate } from "../limits.ts";

/** A rate limit that allows bursts. */
export class TokenBucket {
  readonly #rate: Rate;
  #tokens: number;
  #refilledAt = -Infinity;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  /** Takes tokens, or returns false if there are too few. */
  take(now: number, count = 1): boolean {
    const { perSecond, burst } = this.#rate;
    this.#tokens = Math.min(burst, this.#tokens + ((now - this.#refilledAt) * perSecond) / 1000);
    this.#refilledAt = now;
    if (this.#tokens < count) return false;
    this.#tokens -= count;
    return true;
  }
}
