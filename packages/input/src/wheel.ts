import { type Point, toElementPoint } from "./coordinates.ts";

/** Pixels to a wheel's unit, by `deltaMode`: pixels, lines and pages. */
const UNIT_PX = [1, 33, 400];
/** So many pixels of scrolling zoom by e. A trackpad's pinch, which comes with Ctrl, reports far fewer. */
const ZOOM_PX = { wheel: 500, pinch: 100 };

/** Turns a wheel or a trackpad's pinch over an element into zoom factors, each about a point in CSS pixels. */
export function watchWheel(
  element: HTMLElement,
  { signal, zoom }: { signal: AbortSignal; zoom: (factor: number, about: Point) => void },
): void {
  function turn(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * UNIT_PX[event.deltaMode];
    zoom(Math.exp(-pixels / (event.ctrlKey ? ZOOM_PX.pinch : ZOOM_PX.wheel)), toElementPoint(element, event));
  }
  element.addEventListener("wheel", turn, { signal, passive: false });
}
