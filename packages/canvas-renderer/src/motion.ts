/** Whether the player has asked that nothing shakes or flies: in their system, or by `data-calm` on the page. */
export function prefersCalm(): boolean {
  return (
    matchMedia("(prefers-reduced-motion: reduce)").matches ||
    document.documentElement.hasAttribute("data-calm")
  );
}
