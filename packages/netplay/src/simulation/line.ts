import { type Random, randomBetween, randomFloat } from "@carom/engine";
import type { Scheduler } from "./scheduler.ts";

/** How long a message takes in one direction. */
export interface LineQuality {
  delayMs: number;
  /** Each message is up to this much earlier or later, evenly spread. */
  jitterMs?: number;
  /** The share of messages, from 0 to 1, that take `lateMs` longer, as when a packet is sent again. */
  lateShare?: number;
  lateMs?: number;
}

const encoder = new TextEncoder();

/** One direction of a client's network. As with TCP, a late message holds up those behind it. */
export class Line {
  quality: LineQuality;
  /** All that has been sent, counted as JSON in UTF-8. */
  bytes = 0;
  messages = 0;
  readonly #scheduler: Scheduler;
  readonly #random: Random;
  readonly #queue: { dueMs: number; arrive: () => void }[] = [];
  #stalledUntilMs = 0;

  constructor(scheduler: Scheduler, random: Random, quality: LineQuality) {
    this.#scheduler = scheduler;
    this.#random = random;
    this.quality = quality;
  }

  /** Holds everything for a time, and then delivers it at once. */
  stall(ms: number): void {
    this.#stalledUntilMs = Math.max(this.#stalledUntilMs, this.#scheduler.now + ms);
  }

  /** Carries a message. What arrives has been through JSON. */
  send<Message>(message: Message, receive: (message: Message) => void): void {
    const json = JSON.stringify(message);
    this.bytes += encoder.encode(json).length;
    this.messages++;
    // oxlint-disable-next-line typescript/no-unsafe-argument -- it was written just above
    this.signal(() => receive(JSON.parse(json)));
  }

  /** Carries something that is no message, such as the closing of a socket. */
  signal(arrive: () => void): void {
    const { delayMs, jitterMs = 0, lateShare = 0, lateMs = 0 } = this.quality;
    const extraMs = randomFloat(this.#random) < lateShare ? lateMs : 0;
    const ms = delayMs + randomBetween(this.#random, -jitterMs, jitterMs) + extraMs;
    if (this.#queue.push({ dueMs: this.#scheduler.now + ms, arrive }) === 1) this.#scheduleFirst();
  }

  #scheduleFirst(): void {
    const stalledUntilMs = this.#stalledUntilMs;
    this.#scheduler.after(Math.max(this.#queue[0].dueMs, stalledUntilMs) - this.#scheduler.now, () => {
      const first = stalledUntilMs === this.#stalledUntilMs ? this.#queue.shift() : undefined;
      if (this.#queue.length > 0) this.#scheduleFirst();
      first?.arrive();
    });
  }
}
