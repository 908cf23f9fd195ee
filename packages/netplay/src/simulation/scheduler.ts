/** A clock that moves only when it is run, with timers. Timers that are due together fire in the order they were set. */
export class Scheduler {
  #now = 0;
  /** The next to fire is last. */
  readonly #timers: { at: number; action: () => void }[] = [];

  get now(): number {
    return this.#now;
  }

  after(ms: number, action: () => void): void {
    const at = this.#now + Math.max(0, ms);
    this.#timers.splice(this.#timers.findLastIndex((timer) => timer.at > at) + 1, 0, { at, action });
  }

  every(ms: number, action: () => void): void {
    this.after(ms, () => {
      this.every(ms, action);
      action();
    });
  }

  /** Fires timers until `isDone`, or for `limitMs`. Returns whether it was done. */
  async run(limitMs: number, isDone: () => boolean): Promise<boolean> {
    const endMs = this.#now + limitMs;
    while (!isDone()) {
      const timer = this.#timers.at(-1);
      if (!timer || timer.at > endMs) {
        this.#now = endMs;
        return false;
      }
      this.#timers.pop();
      this.#now = timer.at;
      timer.action();
      // oxlint-disable-next-line no-await-in-loop -- promises that the timer settled go on before time does
      await Promise.resolve();
    }
    return true;
  }
}
