/** Whether the player wants reduced motion, by a system setting or by `data-calm` on the root element. */
export function prefersReducedMotion(): boolean {
  return (
    matchMedia("(prefers-reduced-motion: reduce)").matches ||
    document.documentElement.hasAttribute("data-calm")
  );
}
