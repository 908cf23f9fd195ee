/** Scrolls an element into view. As a `ref`, it does so when the element appears. */
export const scrollIntoView = (element: Element | null): void =>
  void element?.scrollIntoView({ block: "nearest" });
