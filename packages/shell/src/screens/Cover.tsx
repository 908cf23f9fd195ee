import { Surface } from "@carom/canvas-renderer";
import { type ReactNode, useCallback } from "react";
import type { Manifest } from "../manifest.ts";
import { useHost } from "./host.ts";

/** A game's picture on its colour, fitted into an element of the given class. */
export function Cover({ manifest, className }: { manifest: Manifest; className: string }): ReactNode {
  const { cover, colour } = manifest;
  const host = useHost(
    useCallback(
      (element, signal) => void new Surface(element, { signal, world: cover, live: cover.paint }),
      [cover],
    ),
  );
  return <div ref={host} aria-hidden className={className} style={{ background: colour }} />;
}
