import { performance } from "node:perf_hooks";

const SAMPLE_MS = 1000;
/** The shares of a sample in which the event loop is at work. They are far apart, since batching itself lowers that. */
const UTILIZATION = { busy: 0.9, idle: 0.5 };
/** Three frames at 60 Hz then go into one message. */
const BUSY_BATCH_MS = 40;

/** Most of a server's work is per message. So while it has no time to spare, it asks players to send fewer. */
export class Backpressure {
  #sample = performance.eventLoopUtilization();
  #sampledAt = performance.now();
  #batchMs = 0;

  /** The least time between a player's batches of commands. */
  batchMsAt(now: number): number {
    if (now - this.#sampledAt < SAMPLE_MS) return this.#batchMs;
    const { utilization } = performance.eventLoopUtilization(this.#sample);
    this.#sample = performance.eventLoopUtilization();
    this.#sampledAt = now;
    if (utilization > UTILIZATION.busy) this.#batchMs = BUSY_BATCH_MS;
    else if (utilization < UTILIZATION.idle) this.#batchMs = 0;
    return this.#batchMs;
  }
}
