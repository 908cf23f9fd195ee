import { fillCircle, Surface } from "@carom/canvas-renderer";
import { useHost } from "@carom/shell";
import { type ReactNode, useCallback } from "react";
import type { Gear } from "../view/gear.ts";
import { AREA_COLOUR, paintCrosshair, ringsOf } from "../view/paint.ts";
import styles from "./pages.module.css";

const WORLD = { x: -100, y: -42, width: 200, height: 84 };

function paint(context: CanvasRenderingContext2D, gear: Gear): void {
  for (const { share, colour } of ringsOf(gear.targetColour))
    fillCircle(context, { x: 50, y: 0 }, 32 * share, colour);
  for (const x of [-50, 50]) paintCrosshair(context, { x, y: 0 }, gear);
}

/** The crosshair at its true size, on the wall and on a target. */
export function Preview({ gear }: { gear: Gear }): ReactNode {
  const host = useHost(
    useCallback(
      (element, signal) =>
        new Surface(element, { signal, world: WORLD, live: (context) => paint(context, gear) }).render(),
      [gear],
    ),
  );
  return <div ref={host} aria-hidden className={styles.preview} style={{ background: AREA_COLOUR }} />;
}
