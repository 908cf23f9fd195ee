/** A place, or a direction. */
export interface Point {
  x: number;
  y: number;
}

const pixels = (length: string): number => Number.parseFloat(length) || 0;

/** Where an event falls in an element's content, in its own CSS pixels, whatever its scale, border or scroll. */
export function toElementPoint(element: HTMLElement, event: { clientX: number; clientY: number }): Point {
  const shown = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const left = pixels(style.borderLeftWidth) + pixels(style.paddingLeft);
  const top = pixels(style.borderTopWidth) + pixels(style.paddingTop);
  // The computed size keeps its fractions, which `offsetWidth` rounds away.
  let width = pixels(style.width);
  let height = pixels(style.height);
  if (style.boxSizing !== "border-box") {
    width += left + pixels(style.borderRightWidth) + pixels(style.paddingRight);
    height += top + pixels(style.borderBottomWidth) + pixels(style.paddingBottom);
  }
  return {
    x: (event.clientX - shown.left) * (width && shown.width ? width / shown.width : 1) - left,
    y: (event.clientY - shown.top) * (height && shown.height ? height / shown.height : 1) - top,
  };
}
