import { type RefObject, useLayoutEffect, useRef } from "react";

/** A ref for an element that code outside React takes over, until the signal that it is given is aborted. */
export function useHost(
  attach: (host: HTMLElement, signal: AbortSignal) => void,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    if (ref.current) attach(ref.current, life.signal);
    return () => life.abort();
  }, [attach]);
  return ref;
}
