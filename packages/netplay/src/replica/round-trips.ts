/** Ten seconds of a real-time player's pings. */
const KEPT_PINGS = 50;
/** In each figure a ping counts as at most this much slower than the quickest, so that an outage doesn't sway it. */
const MAX_EXCESS_MS = { usual: 160, slow: 370 };
/** The share of the pings that are within `slowMs`. */
const SLOW_SHARE = 0.95;
/** Each ping moves a figure this share of the way to its new value, so that the pace of play stays even. */
const SMOOTHING = 1 / 8;

/** How long the latest round trips to the server took. Both figures are 0 until a ping has been answered. */
export class RoundTrips {
  usualMs = 0;
  /** When a packet is held up. */
  slowMs = 0;
  readonly #latestMs: number[] = [];

  add(ms: number): void {
    if (this.#latestMs.push(ms) > KEPT_PINGS) this.#latestMs.shift();
    const sorted = this.#latestMs.toSorted((a, b) => a - b);
    const [quickestMs] = sorted;
    const totalMs = sorted.reduce((sum, each) => sum + Math.min(each, quickestMs + MAX_EXCESS_MS.usual), 0);
    const slowMs = Math.min(sorted[Math.floor(SLOW_SHARE * sorted.length)], quickestMs + MAX_EXCESS_MS.slow);
    const weight = Math.max(SMOOTHING, 1 / sorted.length);
    this.usualMs += weight * (totalMs / sorted.length - this.usualMs);
    this.slowMs += weight * (slowMs - this.slowMs);
  }
}
