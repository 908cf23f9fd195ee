import { type Point, toElementPoint } from "./coordinates.ts";
import { onFocusLost } from "./focus.ts";

/** A mouse, a finger or a pen, in world coordinates. */
export interface Pointer extends Point {
  id: number;
  /** True for a finger or a pen, which hide what lies under them and can't hover. */
  touch: boolean;
  timeStamp: number;
}

/** Options for `watchPointers`. Each `down` is followed by exactly one `up` or `cancel` with the same id. */
export interface PointerOptions {
  /** Removes the listeners. */
  signal: AbortSignal;
  /** From the element's CSS pixels to the world. */
  toWorld?: (point: Point) => Point;
  /** A finger or the left button went down on the element. */
  down?: (pointer: Pointer) => void;
  /** The mouse or a pressed pointer moved, inside or outside the element. */
  move?: (pointer: Pointer) => void;
  up?: (pointer: Pointer) => void;
  /** The browser took the pointer away, or the page lost the focus. */
  cancel?: (id: number) => void;
}

const LEFT_BUTTON = 0;
const LEFT_BUTTON_MASK = 1;

/** Follows every pointer that goes down on an element, by id, until it lifts. */
export function watchPointers(element: HTMLElement, options: PointerOptions): void {
  const { signal, toWorld = (point: Point): Point => point } = options;
  const held = new Set<number>();

  const pointerOf = (event: PointerEvent): Pointer => ({
    ...toWorld(toElementPoint(element, event)),
    id: event.pointerId,
    touch: event.pointerType !== "mouse",
    timeStamp: event.timeStamp,
  });

  function cancel(id: number): void {
    if (held.delete(id)) options.cancel?.(id);
  }

  function press(event: PointerEvent): void {
    if (event.button !== LEFT_BUTTON) return;
    cancel(event.pointerId);
    held.add(event.pointerId);
    options.down?.(pointerOf(event));
  }

  function release(event: PointerEvent): void {
    if (held.delete(event.pointerId)) options.up?.(pointerOf(event));
  }

  // While one mouse button is held, the others report their presses and releases as moves.
  function move(event: PointerEvent): void {
    const isHeld = held.has(event.pointerId);
    const leftHeld = (event.buttons & LEFT_BUTTON_MASK) !== 0;
    if (event.pointerType !== "mouse") {
      if (isHeld) options.move?.(pointerOf(event));
    } else if (isHeld && !leftHeld) {
      release(event);
    } else if (
      !isHeld &&
      leftHeld &&
      event.button === LEFT_BUTTON &&
      event.composedPath().includes(element)
    ) {
      press(event);
    } else {
      options.move?.(pointerOf(event));
    }
  }

  element.style.touchAction = "none";
  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", (event) => cancel(event.pointerId), { signal });
  onFocusLost(() => held.forEach(cancel), signal);
}
