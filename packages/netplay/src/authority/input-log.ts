import { readPage, type WireInput } from "../wire-recording.ts";

/** Few enough that most inputs are on a page before the garbage collector has had to move them. */
const PAGE_INPUTS = 16;

/**
 * A session's inputs, kept as pages of JSON. Hundreds of matches hold millions of inputs, which as objects would
 * keep the garbage collector busy, and would have to be encoded again for each spectator.
 */
export class InputLog {
  readonly #fullPages: string[] = [];
  #latest: WireInput[] = [];

  get length(): number {
    return this.#fullPages.length * PAGE_INPUTS + this.#latest.length;
  }

  get pages(): string[] {
    return [...this.#fullPages, JSON.stringify(this.#latest)];
  }

  push(input: WireInput): void {
    if (this.#latest.push(input) < PAGE_INPUTS) return;
    this.#fullPages.push(JSON.stringify(this.#latest));
    this.#latest = [];
  }

  /** Removes the inputs from an index on, and returns them. */
  removeFrom(index: number): WireInput[] {
    const firstPage = Math.floor(index / PAGE_INPUTS);
    this.#latest = [...this.#fullPages.splice(firstPage).flatMap(readPage), ...this.#latest];
    return this.#latest.splice(index - firstPage * PAGE_INPUTS);
  }
}
