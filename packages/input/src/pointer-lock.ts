import type { Point } from "./mapping.ts";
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

/** Captures the mouse for an element, with raw input where the system offers it. */
export class PointerLock {
  /** Whether movements are the mouse's own counts, with no acceleration by the system. */
  raw = false;
  readonly #element: HTMLElement;
  readonly #signal: AbortSignal;
  #spikes = new SpikeFilter();
  #wasHeld = false;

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
      if (lost) onLost();
    };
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
   * Asks for the lock, from a click or a key press, and says whether it is now held. Browsers refuse for
   * a little over a second after Esc.
   */
  async request(): Promise<boolean> {
    if (this.held) return true;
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

  /** Gives the mouse back. */
  release(): void {
    if (this.held) document.exitPointerLock();
  }

  /** Settles with the browser's answer. False if it is one that returns no promise and ignores options. */
  async #ask(options?: { unadjustedMovement: boolean }): Promise<boolean> {
    const answer: Promise<void> | undefined = this.#element.requestPointerLock(options);
    await (answer ?? this.#nextAnswer());
    return answer !== undefined;
  }

  #nextAnswer(): Promise<void> {
    const answered = new AbortController();
    const { signal } = answered;
    return new Promise<void>((resolve, reject) => {
      const refuse = (): void => reject(new Error("The pointer lock was refused"));
      document.addEventListener("pointerlockchange", () => resolve(), { signal });
      document.addEventListener("pointerlockerror", refuse, { signal });
      this.#signal.addEventListener("abort", refuse, { signal });
    }).finally(() => answered.abort());
  }
}
