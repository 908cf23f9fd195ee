import { easeOut, Particles, type Point, prefersCalm, Tweens, traceLine } from "@carom/canvas-renderer";
import type { Circle } from "@carom/physics";
import { canvasFont, PALETTE } from "@carom/shell";
import { RADIUS } from "../rules/wall.ts";
import { gear } from "./gear.ts";
import { GROUND, LINE_COLOUR, ringsOf } from "./paint.ts";
import type { Sight } from "./sight.ts";

/** A circle on the wall is an ellipse on the screen, so it is drawn as a polygon of this many corners. */
const CORNERS = 40;
const UNIT_CIRCLE: readonly Point[] = Array.from({ length: CORNERS }, (_, k) => ({
  x: Math.cos((2 * Math.PI * k) / CORNERS),
  y: Math.sin((2 * Math.PI * k) / CORNERS),
}));

/** Paints targets, and what shots leave behind, so that all of it stays on the wall as the view turns. */
export class TargetPainter {
  readonly #sight: Sight;
  readonly #tweens = new Tweens();
  /** Each hit's sparks fly from its own place on the wall. */
  readonly #sparks = new Set<Particles>();

  constructor(sight: Sight) {
    this.#sight = sight;
  }

  advance(elapsedMs: number): void {
    this.#tweens.advance(elapsedMs);
    for (const sparks of this.#sparks) sparks.advance(elapsedMs);
  }

  /** A `lit` target is under the aim. */
  paint(context: CanvasRenderingContext2D, targets: readonly Circle[], lit: boolean): void {
    this.#tweens.paint(context);
    for (const target of targets) {
      this.#fill(context, target, (lit ? 1.2 : 1.06) * target.radius, lit ? PALETTE.white : GROUND);
      for (const { share, colour } of ringsOf(gear.get().targetColour))
        this.#fill(context, target, share * target.radius, colour);
    }
  }

  /** The places of targets to come. */
  paintOutlines(context: CanvasRenderingContext2D, circles: readonly Circle[]): void {
    for (const circle of circles) this.#fill(context, circle, circle.radius, LINE_COLOUR);
  }

  /** A target is its full size from its first frame. A ripple draws the eye to it. */
  appeared(target: Circle): void {
    this.#ripple(target, target.radius, 1.7 * target.radius, gear.get().targetColour, 320);
  }

  missed(at: Point): void {
    this.#ripple(at, 0.1 * RADIUS, 0.45 * RADIUS, PALETTE.paper, 420);
  }

  /** Shows `words` where a target was, with so many sparks. */
  hit(target: Circle, count: number, words: string): void {
    const sparks = new Particles();
    sparks.burst({ x: 0, y: 0, count, colour: gear.get().targetColour, reach: 62, radius: 5, lifeMs: 420 });
    this.#tweens.add({
      durationMs: 130,
      paint: (context, progress) =>
        this.#fill(context, target, target.radius * (1 - progress), PALETTE.white),
    });
    this.#sparks.add(sparks);
    this.#tweens.add({
      durationMs: 600,
      done: () => this.#sparks.delete(sparks),
      paint: (context, progress) => {
        const at = this.#sight.project([target]).at(0);
        if (!at) return;
        context.translate(at.x, at.y);
        sparks.paint(context);
        context.globalAlpha = Math.min(1, 3 * (1 - progress));
        context.font = canvasFont(16 + count);
        context.textAlign = "center";
        context.fillStyle = PALETTE.white;
        context.fillText(words, 0, -18 - 16 * (prefersCalm() ? 1 : easeOut(progress)));
      },
    });
  }

  #ripple(at: Point, from: number, to: number, colour: string, durationMs: number): void {
    this.#tweens.add({
      durationMs,
      paint: (context, progress) => {
        this.#trace(context, at, from + (to - from) * easeOut(progress));
        context.globalAlpha = 0.8 * (1 - progress);
        context.strokeStyle = colour;
        context.lineWidth = 2;
        context.stroke();
      },
    });
  }

  #fill(context: CanvasRenderingContext2D, centre: Point, radius: number, colour: string): void {
    this.#trace(context, centre, radius);
    context.fillStyle = colour;
    context.fill();
  }

  #trace(context: CanvasRenderingContext2D, centre: Point, radius: number): void {
    traceLine(
      context,
      this.#sight.project(
        UNIT_CIRCLE.map(({ x, y }) => ({ x: centre.x + radius * x, y: centre.y + radius * y })),
      ),
    );
    context.closePath();
  }
}
