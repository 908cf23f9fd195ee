import type { Point } from "@carom/canvas-renderer";
import type { Pointer } from "@carom/input";
import type { View } from "@carom/shell";

/** How one kind of player sees the wall and aims at it. All painting is in screen pixels. */
export interface Sight extends Pick<View<never>, "engage" | "disengage"> {
  /** An outline on the wall, as it falls on the screen. */
  project(outline: readonly Point[]): Point[];
  /** The point of the wall that is aimed at, by a pointer that is down or by the crosshair. */
  aimOf(pointer: Pointer | undefined): Point | undefined;
  paintBehind(context: CanvasRenderingContext2D): void;
  paintInFront?(context: CanvasRenderingContext2D): void;
}
