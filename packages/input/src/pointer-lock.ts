import type { Point } from "./coordinates.ts";
import { SpikeFilter } from "./spike-filter.ts";

/** Options for `new PointerLock`. */
export interface PointerLockOptions {
  /** Removes the listeners and releases the lock. */
  signal: AbortSignal;
  /** When `signal` is aborted, a new `PointerLock` that is made on the element at once takes the lock over unbroken. */
  handOver?: boolean;
  /** The mouse moved. `movement` is in mouse counts. */
  onMove: (movement: Point) => void;
  /** The lock ended, as it does on Esc. */
  onLost: () => void;
}

/** Chromium refuses the lock for 1,250 ms after the player has left it. */
const RELOCK_COOLDOWN_MS = 1300;

/** Each element's newest `PointerLock`. */
const owners = new WeakMap<HTMLElement, PointerLock>();

/** Captures the mouse for an element, with raw input where the system offers it. */
export class PointerLock {
  /** Whether movements are the mouse's own counts, with no acceleration by the system. */
  raw = false;
  readonly #element: HTMLElement;
  readonly #signal: AbortSignal;
  #spikeFilter = new SpikeFilter();
  #wasHeld = false;
  #lostAtMs = -Infinity;
  #escapeDown = false;
  /** Identifies the latest request. An earlier one gives up after its wait. */
  #requestId = 0;

  constructor(element: HTMLElement, { signal, handOver, onMove, onLost }: PointerLockOptions) {
    this.#element = element;
    this.#signal = signal;
    this.#wasHeld = this.held;
    this.raw = this.held && owners.get(element)?.raw === true;
    owners.set(element, this);
    const move = ({ movementX: x, movementY: y }: MouseEvent): void => {
      if (this.held) onMove(this.raw ? { x, y } : this.#spikeFilter.filter({ x, y }));
    };
    const onLockChange = (): void => {
      const lost = this.#wasHeld && !this.held;
      this.#wasHeld = this.held;
      this.#spikeFilter = new SpikeFilter();
      if (!lost) return;
      this.#lostAtMs = performance.now();
      onLost();
    };
    const trackEscape = (event: Event): void => {
      this.#escapeDown =
        event instanceof KeyboardEvent && event.type === "keydown" && event.code === "Escape";
    };
    for (const type of ["keydown", "keyup", "pointerdown"])
      document.addEventListener(type, trackEscape, { signal, capture: true });
    // A movement that ends in a click was deliberate, so it is delivered before the click.
    document.addEventListener("pointerdown", () => this.held && onMove(this.#spikeFilter.flush()), {
      signal,
      capture: true,
    });
    document.addEventListener("mousemove", move, { signal });
    document.addEventListener("pointerlockchange", onLockChange, { signal });
    signal.addEventListener("abort", () => {
      this.#requestId++;
      if (handOver) queueMicrotask(() => owners.get(element) === this && this.release());
      else this.release();
    });
  }

  get held(): boolean {
    return document.pointerLockElement === this.#element;
  }

  /**
   * Requests the lock, and resolves to whether it is now held. Call it from a click or a key press. Browsers refuse
   * for just over a second after Esc, so this waits and retries. Esc itself is not a user activation: a request
   * made from it succeeds only within a few seconds of one.
   */
  async request(): Promise<boolean> {
    if (this.held) return true;
    const requestId = ++this.#requestId;
    const attempt = async (): Promise<boolean> => requestId === this.#requestId && (await this.#tryLock());
    // Chromium ends a lock as Esc comes up, even one that began while it was down.
    if (this.#escapeDown) await this.#nextEvent("keyup", "pointerdown");
    if (await attempt()) return true;
    const waitMs = this.#lostAtMs + RELOCK_COOLDOWN_MS - performance.now();
    if (waitMs <= 0 || !navigator.userActivation?.isActive) return false;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    return attempt();
  }

  /** Releases the lock, and cancels a pending request. */
  release(): void {
    this.#requestId++;
    if (this.held) document.exitPointerLock();
  }

  async #tryLock(): Promise<boolean> {
    try {
      this.raw = await this.#requestLock({ unadjustedMovement: true }).catch(async (error: unknown) => {
        if (!(error instanceof DOMException && error.name === "NotSupportedError")) throw error;
        await this.#requestLock();
        return false;
      });
    } catch {
      return false;
    }
    return this.held;
  }

  /** Calls `requestPointerLock`. Resolves to false in older browsers, which return no promise and ignore options. */
  async #requestLock(options?: { unadjustedMovement: boolean }): Promise<boolean> {
    const promise: Promise<void> | undefined = this.#element.requestPointerLock(options);
    await (promise ?? this.#nextEvent("pointerlockchange", "pointerlockerror"));
    return promise !== undefined;
  }

  /** Resolves with the first of these events on the document, or when the signal aborts. */
  #nextEvent(...types: (keyof DocumentEventMap)[]): Promise<unknown> {
    const listening = new AbortController();
    const { signal } = listening;
    return new Promise((resolve) => {
      for (const type of types) document.addEventListener(type, resolve, { signal, capture: true });
      this.#signal.addEventListener("abort", resolve, { signal });
    }).finally(() => listening.abort());
  }
}
