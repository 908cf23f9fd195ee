import {
  easeOut,
  Particles,
  type Point,
  prefersReducedMotion,
  Tweens,
  tracePolyline,
} from "@carom/canvas-renderer";
import type { Circle } from "@carom/physics";
import { canvasFont, PALETTE } from "@carom/ui";
import { TARGET_RADIUS } from "../rules/targets.ts";
import { aimSettings } from "./aim-settings.ts";
import { BACKGROUND_COLOUR, LINE_COLOUR, ringsOf } from "./colours.ts";
import type { DeviceView } from "./device-view.ts";
import { unitCircleOf } from "./unit-circle.ts";

const UNIT_CIRCLE = unitCircleOf(40);

/** Paints the wall's targets, and every drill's shot effects. They are placed in the rules' coordinates, so they stay put as the camera turns. */
export class TargetPainter {
  readonly #deviceView: DeviceView;
  readonly #tweens = new Tweens();
  /** One particle system for each hit, since each is drawn from its own position on the wall. */
  readonly #sparks = new Set<Particles>();

  constructor(deviceView: DeviceView) {
    this.#deviceView = deviceView;
  }

  advance(elapsedMs: number): void {
    this.#tweens.advance(elapsedMs);
    for (const sparks of this.#sparks) sparks.advance(elapsedMs);
  }

  /** `highlighted` shows that the aim is on the target. */
  paint(context: CanvasRenderingContext2D, targets: readonly Circle[], highlighted: boolean): void {
    this.#tweens.paint(context);
    for (const target of targets) {
      this.#fill(
        context,
        target,
        (highlighted ? 1.2 : 1.06) * target.radius,
        highlighted ? PALETTE.white : BACKGROUND_COLOUR,
      );
      for (const { share, colour } of ringsOf(aimSettings.get().targetColour))
        this.#fill(context, target, share * target.radius, colour);
    }
  }

  /** Marks where targets will appear. */
  paintOutlines(context: CanvasRenderingContext2D, circles: readonly Circle[]): void {
    for (const circle of circles) this.#fill(context, circle, circle.radius, LINE_COLOUR);
  }

  /** A target is full size from its first frame, so a ripple draws attention to it. */
  showSpawn(target: Circle): void {
    this.#addRipple(target, target.radius, 1.7 * target.radius, aimSettings.get().targetColour, 320);
  }

  showMiss(at: Point): void {
    this.#addRipple(at, 0.1 * TARGET_RADIUS, 0.45 * TARGET_RADIUS, PALETTE.paper, 420);
  }

  /** Shows `label` and a burst of sparks where a target was hit. */
  showHit(target: Circle, sparkCount: number, label: string): void {
    const sparks = new Particles();
    sparks.burst({
      x: 0,
      y: 0,
      count: sparkCount,
      colour: aimSettings.get().targetColour,
      reach: 62,
      radius: 5,
      lifeMs: 420,
    });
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
        const at = this.#deviceView.project([target]).at(0);
        if (!at) return;
        context.translate(at.x, at.y);
        sparks.paint(context);
        if (label === "") return;
        context.globalAlpha = Math.min(1, 3 * (1 - progress));
        context.font = canvasFont(16 + sparkCount);
        context.textAlign = "center";
        context.fillStyle = PALETTE.white;
        context.fillText(label, 0, -18 - 16 * (prefersReducedMotion() ? 1 : easeOut(progress)));
      },
    });
  }

  #addRipple(at: Point, from: number, to: number, colour: string, durationMs: number): void {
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
    tracePolyline(
      context,
      this.#deviceView.project(
        UNIT_CIRCLE.map(({ x, y }) => ({ x: centre.x + radius * x, y: centre.y + radius * y })),
      ),
    );
    context.closePath();
  }
}
