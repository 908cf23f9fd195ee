import { easeIn, easeOut, Particles, type Point, popAt, prefersCalm, Tweens } from "@carom/canvas-renderer";
import { clamp, distance } from "@carom/engine";
import { canvasFont, PALETTE } from "@carom/shell";
import type { PuzzleEvent } from "../rules/index.ts";
import type { Cell } from "../rules/shapes.ts";
import { FIELD, middleAt } from "./layout.ts";
import { CLEARING, GROUND, paintBlock, paintCells, STUCK } from "./paint.ts";

type Placed = Extract<PuzzleEvent, { type: "placed" }>;

/** How long a clear takes to sweep the board's width. */
const SWEEP_MS = 310;

/** What a move leaves on the board for a moment. The rules have moved on, so none of it holds up play. */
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

  placed({ cells, clears, points, streak }: Placed): void {
    const size = this.#size;
    const drop = middleAt(size, cells[cells.length >> 1]);
    this.#tweens.add({
      durationMs: 220,
      paint(context, progress) {
        context.globalAlpha = 0.55 * (1 - progress);
        paintCells(context, size, cells, PALETTE.white);
      },
    });
    for (const cell of clears.flat()) this.#sweep(middleAt(size, cell), drop);
    if (clears.length > 0) this.#announce(points, clears.length, streak, drop);
  }

  /** The end: the blocks lose their colour, row by row. */
  fade(cells: readonly Cell[]): void {
    for (const cell of cells) {
      this.#tweens.add({
        delayMs: 400 + 45 * cell.row,
        durationMs: 1400 - 45 * cell.row,
        paint: (context, progress) => {
          context.globalAlpha = Math.min(1, 8 * progress, 8 * (1 - progress));
          paintCells(context, this.#size, [cell], STUCK);
        },
      });
    }
  }

  #sweep(at: Point, drop: Point): void {
    this.#tweens.add({
      delayMs: (SWEEP_MS * distance(at, drop)) / FIELD,
      durationMs: 240,
      paint: (context, progress) =>
        paintBlock(context, at, (FIELD / this.#size) * (1 - easeIn(progress)), CLEARING),
      done: () => {
        for (const colour of [CLEARING, GROUND]) {
          this.#particles.burst({ ...at, count: 2, colour, reach: 36, radius: 4, lifeMs: 480 });
        }
      },
    });
  }

  #announce(points: number, regions: number, streak: number, drop: Point): void {
    const x = clamp(drop.x, 72, FIELD - 72);
    const y = clamp(drop.y, 60, FIELD - 60);
    const lines = [{ text: `+${points}`, size: 40, y: 0 }];
    if (regions > 1) lines.push({ text: `Combo ×${regions}`, size: 21, y: 30 });
    if (streak > 1) lines.push({ text: `${streak} in a row`, size: 18, y: 4 + 25 * lines.length });
    this.#tweens.add({
      durationMs: 1100,
      paint(context, progress) {
        popAt(context, { x, y: y - 27 * (prefersCalm() ? 1 : easeOut(progress)) }, progress);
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
