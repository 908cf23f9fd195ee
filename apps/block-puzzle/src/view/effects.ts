import {
  applyPopupTransform,
  easeIn,
  easeOut,
  lerp,
  Particles,
  type Point,
  prefersReducedMotion,
  strokeCircle,
  Tweens,
} from "@carom/canvas-renderer";
import { clamp, distance } from "@carom/engine";
import { canvasFont, PALETTE } from "@carom/ui";
import { m } from "#messages";
import type { PuzzleEvent } from "../rules/index.ts";
import type { Cell } from "../rules/shapes.ts";
import { centreAt, GRID_SIDE } from "./layout.ts";
import { CLEARING_COLOUR, paintBlock, paintCells } from "./paint.ts";
import { GEM_COLOUR, ICE_COLOUR, paintGem } from "./paint-board.ts";
import { currentTheme } from "./themes.ts";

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

  /** `strength` is the move's size, from 0. Without `showsPoints`, only a combo or a streak is named. */
  showMove({ cells, clears, points, streak }: PlacedEvent, strength: number, showsPoints: boolean): void {
    const size = this.#size;
    const origin = centreAt(size, cells[cells.length >> 1]);
    this.#tweens.add({
      durationMs: 220,
      paint(context, progress) {
        context.globalAlpha = 0.55 * (1 - progress);
        paintCells(context, size, cells, PALETTE.white);
      },
    });
    for (const cell of clears.flat()) this.#showClearedCell(centreAt(size, cell), origin, strength);
    if (strength > 1) this.#showShockwave(origin, strength);
    if (strength === 0) return;
    const lines = [
      ...(showsPoints ? [{ text: `+${points}`, size: 34 + 6 * strength }] : []),
      ...(clears.length > 1
        ? [{ text: m.popup_combo({ count: clears.length }), size: 18 + 3 * strength }]
        : []),
      ...(streak > 1 ? [{ text: m.popup_streak({ count: streak }), size: 18 }] : []),
    ];
    this.#showText(
      lines,
      { x: clamp(origin.x, 96, GRID_SIDE - 96), y: clamp(origin.y, 100, GRID_SIDE - 80) },
      0,
      1100,
    );
  }

  /** Confetti all over the board, and `text` across its top. Several at once take turns. */
  celebrate(text: string, turn: number): void {
    const delayMs = 250 + 1100 * turn;
    this.#showText([{ text, size: 42 }], { x: GRID_SIDE / 2, y: 58 }, delayMs, 1300);
    currentTheme().pieces.forEach((colour, k, all) => {
      for (const y of [0.25, 0.7]) {
        const at = { x: (GRID_SIDE * (k + 0.5)) / all.length, y: y * GRID_SIDE };
        const done = (): void =>
          this.#particles.burst({ ...at, count: 16, colour, reach: 130, radius: 6, lifeMs: 1100 });
        this.#tweens.add({ durationMs: delayMs + 60 * k + 200 * y, done });
      }
    });
  }

  /** A collected gem flies up, toward its count in the top bar. */
  showGem(cell: Cell): void {
    const [from, side] = [centreAt(this.#size, cell), GRID_SIDE / this.#size];
    this.#particles.burst({ ...from, count: 8, colour: GEM_COLOUR, reach: 50, radius: 5, lifeMs: 500 });
    this.#tweens.add({
      durationMs: 750,
      paint(context, progress) {
        const t = prefersReducedMotion() ? 0 : easeIn(progress);
        context.globalAlpha = Math.min(1, 5 * (1 - progress));
        paintGem(context, { x: lerp(from.x, GRID_SIDE / 2, t), y: lerp(from.y, -20, t) }, 1.35 * side);
      },
    });
  }

  showIceHit(cell: Cell): void {
    this.#particles.burst({
      ...centreAt(this.#size, cell),
      count: 12,
      colour: ICE_COLOUR,
      reach: 60,
      radius: 6,
      lifeMs: 600,
    });
  }

  #showShockwave(origin: Point, strength: number): void {
    if (prefersReducedMotion()) return;
    this.#tweens.add({
      durationMs: 520,
      paint(context, progress) {
        context.globalAlpha = 0.7 * (1 - progress);
        strokeCircle(
          context,
          origin,
          (40 + 50 * strength) * easeOut(progress),
          CLEARING_COLOUR,
          3 * strength * (1 - progress),
        );
      },
    });
  }

  /** The blocks lose their colour, row by row. */
  showGameOver(cells: readonly Cell[]): void {
    for (const cell of cells) {
      this.#tweens.add({
        delayMs: 400 + 45 * cell.row,
        durationMs: 1400 - 45 * cell.row,
        paint: (context, progress) => {
          context.globalAlpha = Math.min(1, 8 * progress, 8 * (1 - progress));
          paintCells(context, this.#size, [cell], currentTheme().unplaceable);
        },
      });
    }
  }

  #showClearedCell(at: Point, origin: Point, strength: number): void {
    this.#tweens.add({
      delayMs: (SWEEP_MS * distance(at, origin)) / GRID_SIDE,
      durationMs: 240,
      paint: (context, progress) =>
        paintBlock(context, at, (GRID_SIDE / this.#size) * (1 - easeIn(progress)), CLEARING_COLOUR),
      done: () => {
        for (const colour of [CLEARING_COLOUR, ...currentTheme().pieces.slice(0, strength)])
          this.#particles.burst({
            ...at,
            count: 2,
            colour,
            reach: 20 + 18 * strength,
            radius: 4,
            lifeMs: 380 + 100 * strength,
          });
      },
    });
  }

  #showText(
    lines: readonly { text: string; size: number }[],
    at: Point,
    delayMs: number,
    durationMs: number,
  ): void {
    this.#tweens.add({
      delayMs,
      durationMs,
      paint(context, progress) {
        if (progress === 0) return;
        applyPopupTransform(
          context,
          { x: at.x, y: at.y - 27 * (prefersReducedMotion() ? 1 : easeOut(progress)) },
          progress,
        );
        context.lineJoin = "round";
        context.lineWidth = 8;
        context.strokeStyle = PALETTE.white;
        context.fillStyle = PALETTE.ink;
        lines.forEach(({ text, size }, k) => {
          if (k > 0) context.translate(0, 0.5 * (lines[k - 1].size + size) + 2);
          context.font = canvasFont(size);
          context.strokeText(text, 0, 0);
          context.fillText(text, 0, 0);
        });
      },
    });
  }
}
