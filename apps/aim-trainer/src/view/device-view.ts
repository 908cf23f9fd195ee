import type { Point } from "@carom/canvas-renderer";
import type { Pointer } from "@carom/input";
import type { View } from "@carom/shell";

/** How a drill is shown and aimed at with one device, mouse or touch. All painting is in screen pixels. */
export interface DeviceView extends Pick<View<never>, "engage" | "disengage"> {
  /** The element that the pointer's events go to. */
  pointerTarget: HTMLElement;
  /** Projects an outline in the rules' coordinates to the screen. */
  project(outline: readonly Point[]): Point[];
  /** What is aimed at, by a pointer that is down or by the crosshair. */
  aimOf(pointer: Pointer | undefined): Point | undefined;
  paintBackground(context: CanvasRenderingContext2D): void;
  paintForeground?(context: CanvasRenderingContext2D): void;
}
