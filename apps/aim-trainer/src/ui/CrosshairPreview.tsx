import { fillCircle, Surface } from "@carom/canvas-renderer";
import { useAttachedElement } from "@carom/ui";
import { type ReactNode, useCallback } from "react";
import type { AimSettings } from "../view/aim-settings.ts";
import { AREA_COLOUR, ringsOf } from "../view/colours.ts";
import { paintCrosshair } from "../view/crosshair.ts";
import styles from "./settings.module.css";

const WORLD = { x: -100, y: -42, width: 200, height: 84 };

function paint(context: CanvasRenderingContext2D, settings: AimSettings): void {
  for (const { share, colour } of ringsOf(settings.targetColour))
    fillCircle(context, { x: 50, y: 0 }, 32 * share, colour);
  for (const x of [-50, 50]) paintCrosshair(context, { x, y: 0 }, settings);
}

/** The crosshair at its true size, on the wall and on a target. */
export function CrosshairPreview({ settings }: { settings: AimSettings }): ReactNode {
  const host = useAttachedElement(
    useCallback(
      (element, signal) =>
        new Surface(element, { signal, world: WORLD, live: (context) => paint(context, settings) }).render(),
      [settings],
    ),
  );
  return <div ref={host} aria-hidden className={styles.preview} style={{ background: AREA_COLOUR }} />;
}
