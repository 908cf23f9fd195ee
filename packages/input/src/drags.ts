import type { Point } from "./coordinates.ts";
import { type Pointer, type PointerOptions, watchPointers } from "./pointers.ts";

/** What `watchDrags` takes. Each thing that is grabbed is later dropped or cancelled, once. */
export interface DragOptions<Thing> extends Pick<PointerOptions, "signal" | "toWorld"> {
  /** What this pointer picks up, if anything. */
  grab: (pointer: Pointer) => Thing | undefined;
  move: (thing: Thing, pointer: Pointer) => void;
  /** `velocity` is that of the throw, in world units a second. */
  drop: (thing: Thing, pointer: Pointer, velocity: Point) => void;
  /** Undo the drag. */
  cancel: (thing: Thing) => void;
  /** The mouse moved with nothing in hand. */
  hover?: (pointer: Pointer) => void;
}

/** A throw's velocity is the mean over this long. A hand that has rested this long throws nothing. */
const THROW_MS = 100;

/** The trail holds the last samples, and one before them to measure from. */
function velocityOf(trail: readonly Pointer[], release: Pointer): Point {
  const last = trail[trail.length - 1];
  // A release on the spot comes a moment after the motion, and must not water it down.
  const to = release.x === last.x && release.y === last.y ? last : release;
  const from =
    trail.find((sample) => sample !== to && to.timeStamp - sample.timeStamp <= THROW_MS) ?? trail[0];
  const seconds = (to.timeStamp - from.timeStamp) / 1000;
  if (seconds <= 0 || release.timeStamp - to.timeStamp > THROW_MS) return { x: 0, y: 0 };
  return { x: (to.x - from.x) / seconds, y: (to.y - from.y) / seconds };
}

/** Lets each pointer pick up a thing of its own, carry it, and drop or throw it. */
export function watchDrags<Thing>(element: HTMLElement, options: DragOptions<Thing>): void {
  const drags = new Map<number, { thing: Thing; trail: Pointer[] }>();

  watchPointers(element, {
    signal: options.signal,
    toWorld: options.toWorld,
    down(pointer) {
      const thing = options.grab(pointer);
      if (thing !== undefined) drags.set(pointer.id, { thing, trail: [pointer] });
    },
    move(pointer) {
      const drag = drags.get(pointer.id);
      if (!drag) {
        if (!pointer.touch) options.hover?.(pointer);
        return;
      }
      const { trail } = drag;
      trail.push(pointer);
      while (pointer.timeStamp - trail[1].timeStamp > THROW_MS) trail.shift();
      options.move(drag.thing, pointer);
    },
    up(pointer) {
      const drag = drags.get(pointer.id);
      drags.delete(pointer.id);
      if (drag) options.drop(drag.thing, pointer, velocityOf(drag.trail, pointer));
    },
    cancel(id) {
      const drag = drags.get(id);
      drags.delete(id);
      if (drag) options.cancel(drag.thing);
    },
  });
}
