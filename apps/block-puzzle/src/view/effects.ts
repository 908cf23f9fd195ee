import {
  easeIn,
  easeOut,
  easeOutBack,
  Particles,
  type Point,
  prefersCalm,
  Tweens,
} from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";
import { canvasFont, PALETTE } from "@carom/shell";
import { SIZE } from "../rules/board.ts";
import type { PuzzleEvent } from "../rules/index.ts";
import { CELL, middleOfCell } from "./layout.ts";
import { CLEARING, GROUND, paintBlock, paintCells } from "./paint.ts";

type Placed = Extract<PuzzleEvent, { type: "placed" }>;

/** How long a clear takes to sweep one cell further from the drop. */
const SWEEP_MS = 26;

/** What a move leaves on the board for a moment. The rules have moved on, so none of it holds up play. */
export class Effects {
  readonly #tweens = new Tweens();
  readonly #particles = new Particles();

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

  placed({ cells, clears, points }: Placed): void {
    const drop = middleOfCell(cells[cells.length >> 1]);
    this.#tweens.add({
      durationMs: 220,
      paint(context, progress) {
        context.globalAlpha = 0.55 * (1 - progress);
        paintCells(context, cells, PALETTE.white);
      },
    });
    for (const cell of clears.flatMap((clear) => clear.cells)) this.#sweep(middleOfCell(cell), drop);
    if (points > 0) this.#announce(points, clears.length, drop);
  }

  #sweep(at: Point, drop: Point): void {
    this.#tweens.add({
      delayMs: (SWEEP_MS * Math.hypot(at.x - drop.x, at.y - drop.y)) / CELL,
      durationMs: 240,
      paint: (context, progress) => paintBlock(context, at, CELL * (1 - easeIn(progress)), CLEARING),
      done: () => {
        for (const colour of [CLEARING, GROUND]) {
          this.#particles.burst({ ...at, count: 2, colour, reach: 1.2 * CELL, radius: 4, lifeMs: 480 });
        }
      },
    });
  }

  #announce(points: number, regions: number, drop: Point): void {
    const x = clamp(drop.x, 2.4 * CELL, (SIZE - 2.4) * CELL);
    const y = clamp(drop.y, 2 * CELL, (SIZE - 1.5) * CELL);
    const lines = [{ text: `+${points}`, size: 40, y: 0 }];
    if (regions > 1) lines.push({ text: `Combo ×${regions}`, size: 21, y: 30 });
    this.#tweens.add({
      durationMs: 1100,
      paint(context, progress) {
        const moved = prefersCalm() ? 1 : progress;
        const size = easeOutBack(Math.min(1, 5 * moved));
        context.globalAlpha = Math.min(1, 4 * (1 - progress));
        context.translate(x, y - 0.9 * CELL * easeOut(moved));
        context.scale(size, size);
        context.textAlign = "center";
        context.textBaseline = "middle";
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
