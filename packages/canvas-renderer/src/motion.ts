/** Whether the player has asked that nothing shakes or flies. */
export function prefersCalm(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
