/** A position or a vector. */
export interface Point {
  x: number;
  y: number;
}

const parsePixels = (length: string): number => Number.parseFloat(length) || 0;

/** Where an event falls in an element's content, in its own CSS pixels, whatever its scale, border or scroll. */
export function toElementPoint(element: HTMLElement, event: { clientX: number; clientY: number }): Point {
  const bounds = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const left = parsePixels(style.borderLeftWidth) + parsePixels(style.paddingLeft);
  const top = parsePixels(style.borderTopWidth) + parsePixels(style.paddingTop);
  // The computed size keeps its fractions, which `offsetWidth` rounds away.
  let width = parsePixels(style.width);
  let height = parsePixels(style.height);
  if (style.boxSizing !== "border-box") {
    width += left + parsePixels(style.borderRightWidth) + parsePixels(style.paddingRight);
    height += top + parsePixels(style.borderBottomWidth) + parsePixels(style.paddingBottom);
  }
  return {
    x: (event.clientX - bounds.left) * (width && bounds.width ? width / bounds.width : 1) - left,
    y: (event.clientY - bounds.top) * (height && bounds.height ? height / bounds.height : 1) - top,
  };
}
