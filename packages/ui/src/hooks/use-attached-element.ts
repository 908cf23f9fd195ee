import { type RefObject, useLayoutEffect, useRef } from "react";

/** A ref whose element is handed to code outside React, such as a canvas renderer. `signal` is aborted on unmount. */
export function useAttachedElement(
  attach: (host: HTMLElement, signal: AbortSignal) => void,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const controller = new AbortController();
    if (ref.current) attach(ref.current, controller.signal);
    return () => controller.abort();
  }, [attach]);
  return ref;
}
