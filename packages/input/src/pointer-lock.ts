import type { Point } from "./coordinates.ts";
import { SpikeFilter } from "./spikes.ts";

/** What `new PointerLock` takes. */
export interface PointerLockOptions {
  /** Ends the watch, and lets go of the lock. */
  signal: AbortSignal;
  /** The mouse moved by so many counts. */
  onMove: (movement: Point) => void;
  /** The lock ended, as it does on Esc. */
  onLost: () => void;
}

/** Chromium refuses the lock for 1,250 ms after the player has left it. */
const REFUSAL_MS = 1300;

/** Captures the mouse for an element, with raw input where the system offers it. */
export class PointerLock {
  /** Whether movements are the mouse's own counts, with no acceleration by the system. */
  raw = false;
  readonly #element: HTMLElement;
  readonly #signal: AbortSignal;
  #spikes = new SpikeFilter();
  #wasHeld = false;
  #lostAt = -Infinity;
  #escapeDown = false;
  /** Numbers the requests, so that only the latest goes on after a wait. */
  #request = 0;

  constructor(element: HTMLElement, { signal, onMove, onLost }: PointerLockOptions) {
    this.#element = element;
    this.#signal = signal;
    const move = ({ movementX: x, movementY: y }: MouseEvent): void => {
      if (this.held) onMove(this.raw ? { x, y } : this.#spikes.pass({ x, y }));
    };
    const change = (): void => {
      const lost = this.#wasHeld && !this.held;
      this.#wasHeld = this.held;
      this.#spikes = new SpikeFilter();
      if (!lost) return;
      this.#lostAt = performance.now();
      onLost();
    };
    const noteEscape = (event: Event): void => {
      this.#escapeDown =
        event instanceof KeyboardEvent && event.type === "keydown" && event.code === "Escape";
    };
    for (const type of ["keydown", "keyup", "pointerdown"])
      document.addEventListener(type, noteEscape, { signal, capture: true });
    // A movement that ends in a click was meant, and must count before the click does.
    document.addEventListener("pointerdown", () => this.held && onMove(this.#spikes.flush()), {
      signal,
      capture: true,
    });
    document.addEventListener("mousemove", move, { signal });
    document.addEventListener("pointerlockchange", change, { signal });
    signal.addEventListener("abort", () => this.release());
  }

  get held(): boolean {
    return document.pointerLockElement === this.#element;
  }

  /**
   * Asks for the lock, from a click or a key press, and says whether it is now held. Browsers refuse for a
   * little over a second after Esc, which this waits out. Esc itself is no such key press: it gets the lock
   * only within a few seconds of one.
   */
  async request(): Promise<boolean> {
    if (this.held) return true;
    const request = ++this.#request;
    const attempt = async (): Promise<boolean> => request === this.#request && (await this.#attempt());
    // Chromium ends a lock as Esc comes up, even one that began while it was down.
    if (this.#escapeDown) await this.#nextEvent("keyup", "pointerdown");
    if (await attempt()) return true;
    const waitMs = this.#lostAt + REFUSAL_MS - performance.now();
    if (waitMs <= 0 || !navigator.userActivation?.isActive) return false;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    return attempt();
  }

  /** Gives the mouse back, and ends a request that is waiting. */
  release(): void {
    this.#request++;
    if (this.held) document.exitPointerLock();
  }

  async #attempt(): Promise<boolean> {
    try {
      this.raw = await this.#ask({ unadjustedMovement: true }).catch(async (error: unknown) => {
        if (!(error instanceof DOMException && error.name === "NotSupportedError")) throw error;
        await this.#ask();
        return false;
      });
    } catch {
      return false;
    }
    return this.held;
  }

  /** Settles with the browser's answer. False if it is one that returns no promise and ignores options. */
  async #ask(options?: { unadjustedMovement: boolean }): Promise<boolean> {
    const answer: Promise<void> | undefined = this.#element.requestPointerLock(options);
    await (answer ?? this.#nextEvent("pointerlockchange", "pointerlockerror"));
    return answer !== undefined;
  }

  /** Resolves with the first of these events on the document, or when the watch ends. */
  #nextEvent(...types: (keyof DocumentEventMap)[]): Promise<unknown> {
    const heard = new AbortController();
    const { signal } = heard;
    return new Promise((resolve) => {
      for (const type of types) document.addEventListener(type, resolve, { signal, capture: true });
      this.#signal.addEventListener("abort", resolve, { signal });
    }).finally(() => heard.abort());
  }
}
