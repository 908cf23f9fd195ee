import { type Point, toElementPoint } from "./coordinates.ts";

/** Indexed by `deltaMode`: pixels, lines and pages. */
const PX_PER_DELTA_UNIT = [1, 33, 400];
/** The scroll distance that zooms by a factor of e. A trackpad's pinch, which sets Ctrl, reports smaller deltas. */
const ZOOM_PX = { wheel: 500, pinch: 100 };

/** Turns a wheel or a trackpad's pinch over an element into zoom factors, each about a point in CSS pixels. */
export function watchWheel(
  element: HTMLElement,
  { signal, zoom }: { signal: AbortSignal; zoom: (factor: number, about: Point) => void },
): void {
  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * PX_PER_DELTA_UNIT[event.deltaMode];
    zoom(Math.exp(-pixels / (event.ctrlKey ? ZOOM_PX.pinch : ZOOM_PX.wheel)), toElementPoint(element, event));
  }
  element.addEventListener("wheel", onWheel, { signal, passive: false });
}
