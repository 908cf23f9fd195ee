import {
  easeOut,
  easeOutBack,
  lerp,
  type Point,
  prefersCalm,
  type Surface,
  Tweens,
} from "@carom/canvas-renderer";
import { type Pointer, watchDrags } from "@carom/input";
import { overlaps } from "@carom/physics";
import type { Stage } from "@carom/shell";
import { fitsAnywhere } from "../rules/board.ts";
import type { Command, Puzzle, Setup } from "../rules/index.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { carriedAt, landingOf } from "./carry.ts";
import { CELL, layoutFor, middleOf, trayCellFor } from "./layout.ts";
import { BLOCK, paintPiece } from "./paint.ts";
import { LIFT, RETURN } from "./sounds.ts";

/** A piece that is out of its slot: in a hand, or gliding back. */
interface Lifted {
  slot: number;
  shape: Shape;
  /** Its middle once it is fully lifted. */
  at: Point;
  /** From 0 in its slot to 1 at `at`. */
  lift: () => number;
  /** Where it was picked up, for as long as it is held. */
  grip?: Point;
  /** A tap moves nothing, and must place nothing. */
  moved: boolean;
}

/** A press this near a slot picks its piece up. */
const REACH = 22;
const TAP_SLOP = 10;
const STUCK_COLOUR = "#b98b2f";

/** The tray's pieces: in their slots, under the pointers that drag them, and on their way back. */
export class TrayView {
  readonly #stage: Stage<Setup, Puzzle, Command>;
  readonly #surface: Surface;
  readonly #tweens = new Tweens();
  /** By slot. */
  readonly #lifted = new Map<number, Lifted>();
  #arrivals: (() => number)[] = [];

  constructor(stage: Stage<Setup, Puzzle, Command>, surface: Surface) {
    this.#stage = stage;
    this.#surface = surface;
    const { style } = surface.canvas;
    watchDrags<Lifted>(surface.canvas, {
      signal: stage.signal,
      toWorld: surface.toWorld,
      grab: (pointer) => this.#grab(pointer),
      move(piece, pointer) {
        const { grip = pointer } = piece;
        piece.at = carriedAt(piece.shape, pointer);
        piece.moved ||= Math.hypot(pointer.x - grip.x, pointer.y - grip.y) > TAP_SLOP;
        style.cursor = "grabbing";
      },
      drop: (piece, { timeStamp }) => this.#drop(piece, timeStamp),
      cancel: (piece) => this.#glideBack(piece),
      hover: (pointer) => (style.cursor = this.#slotAt(pointer) === undefined ? "" : "grab"),
    });
    this.dealt();
  }

  get active(): boolean {
    return this.#lifted.size > 0 || this.#tweens.active;
  }

  /** Where each held piece would land if it were dropped now. */
  landings(): { shape: Shape; corner: Cell }[] {
    return [...this.#lifted.values()].flatMap((piece) => {
      const corner = this.#landingOf(piece);
      return corner ? [{ shape: piece.shape, corner }] : [];
    });
  }

  dealt(): void {
    this.#arrivals = this.#stage.state.tray.map((_, slot) =>
      this.#tweens.add({ delayMs: 50 * slot, durationMs: 240 }),
    );
  }

  advance(elapsedMs: number): void {
    this.#tweens.advance(elapsedMs);
  }

  paintSlots(context: CanvasRenderingContext2D): void {
    const { slots } = layoutFor(this.#surface.camera.screen);
    const { board, tray } = this.#stage.state;
    tray.forEach((shape, slot) => {
      if (!shape || this.#lifted.has(slot)) return;
      const size = prefersCalm() ? 1 : easeOutBack(this.#arrivals[slot]());
      paintPiece(
        context,
        shape,
        middleOf(slots[slot]),
        trayCellFor(shape, slots[slot]) * size,
        fitsAnywhere(board, shape) ? BLOCK : STUCK_COLOUR,
      );
    });
  }

  paintLifted(context: CanvasRenderingContext2D): void {
    const { slots } = layoutFor(this.#surface.camera.screen);
    for (const { slot, shape, at, lift } of this.#lifted.values()) {
      const home = middleOf(slots[slot]);
      const t = lift();
      const middle = { x: lerp(home.x, at.x, t), y: lerp(home.y, at.y, t) };
      const cell = lerp(trayCellFor(shape, slots[slot]), CELL, t);
      // Its blocks shrink a little, so that the preview shows round them.
      const block = cell * lerp(1, 0.84, t);
      context.globalAlpha = 0.22 * t;
      paintPiece(context, shape, { x: middle.x + 2, y: middle.y + 3 }, cell, "#000", block);
      context.globalAlpha = 1;
      paintPiece(context, shape, middle, cell, BLOCK, block);
    }
  }

  /** The nearest slot within reach whose piece is free to take. */
  #slotAt(point: Point): number | undefined {
    const { slots } = layoutFor(this.#surface.camera.screen);
    const away = (slot: number): number =>
      Math.hypot(middleOf(slots[slot]).x - point.x, middleOf(slots[slot]).y - point.y);
    const near = [...slots.keys()].filter((slot) => overlaps(slots[slot], { ...point, radius: REACH }));
    const slot = near.toSorted((a, b) => away(a) - away(b)).at(0);
    return slot !== undefined && this.#stage.state.tray[slot] && !this.#lifted.get(slot)?.grip
      ? slot
      : undefined;
  }

  #grab(pointer: Pointer): Lifted | undefined {
    const slot = this.#slotAt(pointer);
    const shape = slot === undefined ? null : this.#stage.state.tray[slot];
    if (slot === undefined || !shape || !this.#stage.active) return undefined;
    const progress = this.#tweens.add({ durationMs: 110 });
    const lift = (): number => easeOut(progress());
    const piece = { slot, shape, at: carriedAt(shape, pointer), lift, grip: pointer, moved: false };
    this.#lifted.set(slot, piece);
    this.#stage.play(LIFT);
    return piece;
  }

  #landingOf({ shape, at, grip, moved }: Lifted): Cell | undefined {
    return grip && moved ? landingOf(this.#stage.state.board, shape, at) : undefined;
  }

  /** The piece lands where it was last shown, wherever the pointer says that it lifted. */
  #drop(piece: Lifted, timeStamp: number): void {
    const { slot } = piece;
    const corner = this.#landingOf(piece);
    this.#surface.canvas.style.cursor = "";
    if (corner && this.#stage.send({ type: "place", slot, ...corner }, { timeStamp }))
      this.#lifted.delete(slot);
    else this.#glideBack(piece);
  }

  #glideBack(piece: Lifted): void {
    const from = piece.lift();
    const done = (): boolean => this.#lifted.get(piece.slot) === piece && this.#lifted.delete(piece.slot);
    const progress = this.#tweens.add({ durationMs: prefersCalm() ? 0 : 260, done });
    piece.grip = undefined;
    piece.lift = () => from * (1 - easeOut(progress()));
    this.#stage.play(RETURN);
  }
}
