import {
  applyPopupTransform,
  easeIn,
  easeOut,
  Particles,
  type Point,
  prefersReducedMotion,
  Tweens,
} from "@carom/canvas-renderer";
import { clamp, distance } from "@carom/engine";
import { canvasFont, PALETTE } from "@carom/ui";
import { m } from "#messages";
import type { PuzzleEvent } from "../rules/index.ts";
import type { Cell } from "../rules/shapes.ts";
import { centreAt, GRID_SIDE } from "./layout.ts";
import { BACKGROUND_COLOUR, CLEARING_COLOUR, paintBlock, paintCells, UNPLACEABLE_COLOUR } from "./paint.ts";

type PlacedEvent = Extract<PuzzleEvent, { type: "placed" }>;

/** How long a clear takes to sweep the board's width. */
const SWEEP_MS = 310;

/** The animations after a move. The rules' state has already changed, so they never delay play. */
export class Effects {
  readonly #tweens = new Tweens();
  readonly #particles = new Particles();
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  get active(): boolean {
    return this.#tweens.active || this.#particles.active;
  }

  advance(elapsedMs: number): void {
    this.#tweens.advance(elapsedMs);
    this.#particles.advance(elapsedMs);
  }

  paint(context: CanvasRenderingContext2D): void {
    this.#particles.paint(context);
    this.#tweens.paint(context);
  }

  showMove({ cells, clears, points, streak }: PlacedEvent): void {
    const size = this.#size;
    const origin = centreAt(size, cells[cells.length >> 1]);
    this.#tweens.add({
      durationMs: 220,
      paint(context, progress) {
        context.globalAlpha = 0.55 * (1 - progress);
        paintCells(context, size, cells, PALETTE.white);
      },
    });
    for (const cell of clears.flat()) this.#showClearedCell(centreAt(size, cell), origin);
    if (clears.length > 0) this.#showPoints(points, clears.length, streak, origin);
  }

  /** The blocks lose their colour, row by row. */
  showGameOver(cells: readonly Cell[]): void {
    for (const cell of cells) {
      this.#tweens.add({
        delayMs: 400 + 45 * cell.row,
        durationMs: 1400 - 45 * cell.row,
        paint: (context, progress) => {
          context.globalAlpha = Math.min(1, 8 * progress, 8 * (1 - progress));
          paintCells(context, this.#size, [cell], UNPLACEABLE_COLOUR);
        },
      });
    }
  }

  #showClearedCell(at: Point, origin: Point): void {
    this.#tweens.add({
      delayMs: (SWEEP_MS * distance(at, origin)) / GRID_SIDE,
      durationMs: 240,
      paint: (context, progress) =>
        paintBlock(context, at, (GRID_SIDE / this.#size) * (1 - easeIn(progress)), CLEARING_COLOUR),
      done: () => {
        for (const colour of [CLEARING_COLOUR, BACKGROUND_COLOUR]) {
          this.#particles.burst({ ...at, count: 2, colour, reach: 36, radius: 4, lifeMs: 480 });
        }
      },
    });
  }

  #showPoints(points: number, regions: number, streak: number, origin: Point): void {
    const x = clamp(origin.x, 72, GRID_SIDE - 72);
    const y = clamp(origin.y, 60, GRID_SIDE - 60);
    const lines = [{ text: `+${points}`, size: 40, y: 0 }];
    if (regions > 1) lines.push({ text: m.popup_combo({ count: regions }), size: 21, y: 30 });
    if (streak > 1)
      lines.push({ text: m.popup_streak({ count: streak }), size: 18, y: 4 + 25 * lines.length });
    this.#tweens.add({
      durationMs: 1100,
      paint(context, progress) {
        applyPopupTransform(
          context,
          { x, y: y - 27 * (prefersReducedMotion() ? 1 : easeOut(progress)) },
          progress,
        );
        context.lineJoin = "round";
        context.lineWidth = 8;
        context.strokeStyle = PALETTE.white;
        context.fillStyle = PALETTE.ink;
        for (const line of lines) {
          context.font = canvasFont(line.size);
          context.strokeText(line.text, 0, line.y);
          context.fillText(line.text, 0, line.y);
        }
      },
    });
  }
}
