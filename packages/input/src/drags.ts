import type { Point } from "./coordinates.ts";
import { type Pointer, type PointerOptions, watchPointers } from "./pointers.ts";

/** Options for `watchDrags`. Each grabbed item gets exactly one `drop` or `cancel`. */
export interface DragOptions<Item> extends Pick<PointerOptions, "signal" | "toWorld"> {
  /** What this pointer picks up, if anything. */
  grab: (pointer: Pointer) => Item | undefined;
  move: (item: Item, pointer: Pointer) => void;
  /** `velocity` is that of the throw, in world units a second. */
  drop: (item: Item, pointer: Pointer, velocity: Point) => void;
  /** Undo the drag. */
  cancel: (item: Item) => void;
  /** The mouse moved without dragging anything. */
  hover?: (pointer: Pointer) => void;
}

/** A throw's velocity is averaged over this window. A pointer that has been still for this long has none. */
const VELOCITY_WINDOW_MS = 100;

/** `samples` has the positions within the window, and the last one before it. */
function velocityOf(samples: readonly Pointer[], release: Pointer): Point {
  const last = samples[samples.length - 1];
  // A release at the last position comes a moment after the motion, and would lower the average.
  const to = release.x === last.x && release.y === last.y ? last : release;
  const from =
    samples.find((sample) => sample !== to && to.timeStamp - sample.timeStamp <= VELOCITY_WINDOW_MS) ??
    samples[0];
  const seconds = (to.timeStamp - from.timeStamp) / 1000;
  if (seconds <= 0 || release.timeStamp - to.timeStamp > VELOCITY_WINDOW_MS) return { x: 0, y: 0 };
  return { x: (to.x - from.x) / seconds, y: (to.y - from.y) / seconds };
}

/** Lets each pointer grab its own item, drag it, and drop or throw it. */
export function watchDrags<Item>(element: HTMLElement, options: DragOptions<Item>): void {
  const drags = new Map<number, { item: Item; samples: Pointer[] }>();

  watchPointers(element, {
    signal: options.signal,
    toWorld: options.toWorld,
    down(pointer) {
      const item = options.grab(pointer);
      if (item !== undefined) drags.set(pointer.id, { item, samples: [pointer] });
    },
    move(pointer) {
      const drag = drags.get(pointer.id);
      if (!drag) {
        if (!pointer.touch) options.hover?.(pointer);
        return;
      }
      const { samples } = drag;
      samples.push(pointer);
      while (pointer.timeStamp - samples[1].timeStamp > VELOCITY_WINDOW_MS) samples.shift();
      options.move(drag.item, pointer);
    },
    up(pointer) {
      const drag = drags.get(pointer.id);
      drags.delete(pointer.id);
      if (drag) options.drop(drag.item, pointer, velocityOf(drag.samples, pointer));
    },
    cancel(id) {
      const drag = drags.get(id);
      drags.delete(id);
      if (drag) options.cancel(drag.item);
    },
  });
}
