import type { Point } from "@carom/canvas-renderer";
import type { Pointer } from "@carom/input";
import type { View } from "@carom/shell";

/** How the wall is shown and aimed at with one device, mouse or touch. All painting is in screen pixels. */
export interface DeviceView extends Pick<View<never>, "engage" | "disengage"> {
  /** Projects an outline on the wall to the screen. */
  project(outline: readonly Point[]): Point[];
  /** The point of the wall that is aimed at, by a pointer that is down or by the crosshair. */
  aimOf(pointer: Pointer | undefined): Point | undefined;
  paintBackground(context: CanvasRenderingContext2D): void;
  paintForeground?(context: CanvasRenderingContext2D): void;
}
