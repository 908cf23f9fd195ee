import { easeOutBack, fillRoundedRect, lerp, prefersReducedMotion, Tweens } from "@carom/canvas-renderer";
import type { Rect } from "@carom/physics";
import { fitsAnywhere } from "../rules/grid.ts";
import type { DragController } from "./drag-controller.ts";
import { centreOf, GRID_SIDE, trayCellSideOf } from "./layout.ts";
import { colourOf, paintPiece } from "./paint.ts";
import type { PuzzleController } from "./puzzle-controller.ts";
import { currentTheme } from "./themes.ts";

/** Draws the tray's pieces: in their slots, under the pointers that drag them, and on their way back. */
export class TrayRenderer {
  readonly #controller: PuzzleController;
  readonly #drags: DragController;
  readonly #slots: () => readonly Rect[];
  readonly #tweens = new Tweens();
  /** By slot, from 0 to 1 as a new piece grows to its full size. */
  #dealProgress: (() => number)[] = [];

  constructor(controller: PuzzleController, drags: DragController, slots: () => readonly Rect[]) {
    this.#controller = controller;
    this.#drags = drags;
    this.#slots = slots;
    this.animateDeal();
  }

  get active(): boolean {
    return this.#tweens.active;
  }

  animateDeal(): void {
    this.#dealProgress = this.#slots().map((_, slot) =>
      this.#tweens.add({ delayMs: 50 * slot, durationMs: 240 }),
    );
  }

  advance(elapsedMs: number): void {
    this.#tweens.advance(elapsedMs);
  }

  paintSlots(context: CanvasRenderingContext2D): void {
    const [slots, theme] = [this.#slots(), currentTheme()];
    const { board, tray } = this.#controller.stage.state;
    tray.forEach((shape, slot) => {
      if (!shape || this.#drags.lifted.has(slot)) return;
      if (slot === this.#controller.selection.get().slot)
        fillRoundedRect(context, slots[slot], 16, theme.cells[0]);
      const scale = prefersReducedMotion() ? 1 : easeOutBack(this.#dealProgress[slot]());
      const colour = fitsAnywhere(board, shape) ? colourOf(theme, shape) : theme.unplaceable;
      paintPiece(context, shape, centreOf(slots[slot]), trayCellSideOf(shape, slots[slot]) * scale, colour);
    });
  }

  paintLifted(context: CanvasRenderingContext2D): void {
    const slots = this.#slots();
    const { board, tray } = this.#controller.stage.state;
    for (const piece of this.#drags.lifted.values()) {
      const { slot, shape, at, lift } = piece;
      if (tray[slot] !== shape) continue;
      const slotCentre = centreOf(slots[slot]);
      const t = lift();
      const centre = { x: lerp(slotCentre.x, at.x, t), y: lerp(slotCentre.y, at.y, t) };
      const cellSide = lerp(trayCellSideOf(shape, slots[slot]), GRID_SIDE / board.length, t);
      // Its blocks shrink, so that the preview shows round them.
      const blockSide = cellSide * lerp(1, this.#drags.dropCornerOf(piece) ? 0.72 : 0.88, t);
      context.globalAlpha = 0.22 * t;
      paintPiece(context, shape, { x: centre.x + 2, y: centre.y + 3 }, cellSide, "#000", blockSide);
      context.globalAlpha = 1;
      paintPiece(context, shape, centre, cellSide, colourOf(currentTheme(), shape), blockSide);
    }
  }
}
