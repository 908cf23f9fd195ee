/** Calls back when the page stops getting input, after which no key or pointer reports its release. */
export function onFocusLost(callback: () => void, signal: AbortSignal): void {
  window.addEventListener("blur", callback, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && callback(), { signal });
}
