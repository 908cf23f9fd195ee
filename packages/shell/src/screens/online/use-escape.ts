import { Actions } from "@carom/input";
import { useEffect, useRef } from "react";

/** The Esc that ends a pointer lock is the browser's, and may also reach the page for this long. */
const AFTER_LOCK_MS = 300;

/** Calls back when Esc is pressed, unless it was meant for a dialog, an input method or the pointer lock. */
export function useEscape(onEscape: () => void): void {
  const latest = useRef(onEscape);
  useEffect(() => {
    latest.current = onEscape;
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let lockChangedMs = -Infinity;
    document.addEventListener("pointerlockchange", () => (lockChangedMs = performance.now()), { signal });
    const onPress = (): void => {
      if (document.pointerLockElement) document.exitPointerLock();
      else if (performance.now() - lockChangedMs > AFTER_LOCK_MS) latest.current();
    };
    void new Actions({ escape: { keys: ["Escape"] } }, { signal, onPress });
    return () => listening.abort();
  }, []);
}
