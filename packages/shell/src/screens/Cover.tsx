import { prefersReducedMotion, Surface } from "@carom/canvas-renderer";
import { useAttachedElement } from "@carom/ui";
import { type ReactNode, useCallback } from "react";
import type { CoverArt, Manifest } from "../manifest.ts";
import { eachFrame } from "../runtime/frame-loop.ts";

function mountCover(cover: CoverArt, element: HTMLElement, signal: AbortSignal): void {
  let ms = 0;
  let animation: AbortController | undefined;
  const surface = new Surface(element, {
    signal,
    world: cover,
    live: (context, camera) => cover.paint(context, camera, ms),
  });
  const stop = (): void => animation?.abort();
  const start = (): void => {
    stop();
    if (prefersReducedMotion()) return;
    animation = new AbortController();
    eachFrame(animation.signal, (_, elapsedMs) => {
      ms += elapsedMs;
      surface.render();
    });
  };
  const link = element.closest("a");
  for (const type of ["pointerenter", "focus"]) link?.addEventListener(type, start, { signal });
  for (const type of ["pointerleave", "blur"]) link?.addEventListener(type, stop, { signal });
  signal.addEventListener("abort", stop);
}

interface CoverProps {
  manifest: Manifest;
  /** Another picture than the manifest's. */
  art?: CoverArt;
  className: string;
}

/** A game's picture on its colour. Inside a link, it is animated on hover or focus. */
export function Cover({ manifest, art = manifest.cover, className }: CoverProps): ReactNode {
  const host = useAttachedElement(useCallback((element, signal) => mountCover(art, element, signal), [art]));
  return (
    <div
      ref={host}
      aria-hidden
      className={className}
      style={{ background: manifest.colour, forcedColorAdjust: "none" }}
    />
  );
}
