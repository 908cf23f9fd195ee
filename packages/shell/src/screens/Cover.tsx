import { prefersCalm, Surface } from "@carom/canvas-renderer";
import { type ReactNode, useCallback } from "react";
import type { Manifest } from "../manifest.ts";
import { eachFrame } from "../run/frames.ts";
import { useHost } from "./host.ts";

function show({ cover }: Manifest, element: HTMLElement, signal: AbortSignal): void {
  let ms = 0;
  let alive: AbortController | undefined;
  const surface = new Surface(element, {
    signal,
    world: cover,
    live: (context, camera) => cover.paint(context, camera, ms),
  });
  const rest = (): void => alive?.abort();
  const wake = (): void => {
    rest();
    if (prefersCalm()) return;
    alive = new AbortController();
    eachFrame(alive.signal, (_, elapsedMs) => {
      ms += elapsedMs;
      surface.render();
    });
  };
  const link = element.closest("a");
  for (const type of ["pointerenter", "focus"]) link?.addEventListener(type, wake, { signal });
  for (const type of ["pointerleave", "blur"]) link?.addEventListener(type, rest, { signal });
  signal.addEventListener("abort", rest);
}

/** A game's picture on its colour. Within a link it comes alive under the pointer or the focus. */
export function Cover({ manifest, className }: { manifest: Manifest; className: string }): ReactNode {
  const host = useHost(useCallback((element, signal) => show(manifest, element, signal), [manifest]));
  return (
    <div
      ref={host}
      aria-hidden
      className={className}
      style={{ background: manifest.colour, forcedColorAdjust: "none" }}
    />
  );
}
