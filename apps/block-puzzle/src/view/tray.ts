import {
  easeOut,
  easeOutBack,
  fillRounded,
  lerp,
  type Point,
  prefersCalm,
  type Surface,
  Tweens,
} from "@carom/canvas-renderer";
import { distance } from "@carom/engine";
import { type Pointer, watchDrags } from "@carom/input";
import { contains, overlaps, type Rect } from "@carom/physics";
import { PALETTE } from "@carom/shell";
import { fitsAnywhere } from "../rules/board.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { carriedAt, landingOf, tappedAt } from "./carry.ts";
import type { Hand } from "./hand.ts";
import { BOARD, FIELD, middleOf, trayCellFor } from "./layout.ts";
import { BLOCK, paintPiece, STUCK } from "./paint.ts";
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
  /** A press that doesn't move is a tap, which picks the piece for a tap on the board. */
  moved: boolean;
}

/** A press this near a slot picks its piece up. */
const REACH = 22;
const TAP_SLOP = 10;

/** The tray's pieces: in their slots, under the pointers that drag them, and on their way back. */
export class TrayView {
  readonly #hand: Hand;
  readonly #slots: () => readonly Rect[];
  readonly #tweens = new Tweens();
  /** By slot. */
  readonly #lifted = new Map<number, Lifted>();
  #arrivals: (() => number)[] = [];

  constructor(hand: Hand, { canvas, toWorld }: Surface, slots: () => readonly Rect[]) {
    this.#hand = hand;
    this.#slots = slots;
    const { style } = canvas;
    // A press on the board aims the picked piece, and its release places it.
    watchDrags<Lifted | "aiming">(canvas, {
      signal: hand.stage.signal,
      toWorld,
      grab: (pointer) => (this.#aim(pointer) ? "aiming" : this.#grab(pointer)),
      move: (piece, pointer) => {
        if (piece === "aiming") this.#aim(pointer);
        else if (piece.grip) {
          piece.moved ||= distance(pointer, piece.grip) > TAP_SLOP;
          piece.at = carriedAt(hand.stage.state.board.length, piece.shape, pointer);
          style.cursor = "grabbing";
        }
      },
      drop: (piece, { timeStamp }) => {
        style.cursor = "";
        const { slot, corner } = hand.intent.get();
        if (piece !== "aiming") this.#drop(piece, timeStamp);
        else if (slot === undefined || !corner || !hand.place({ slot, ...corner }, timeStamp))
          hand.stage.play(RETURN);
      },
      cancel: (piece) => piece !== "aiming" && this.#glideBack(piece),
      hover: (pointer) => {
        style.cursor = this.#slotAt(pointer) === undefined ? "" : "grab";
        if (!hand.intent.get().hint) this.#aim(pointer);
      },
    });
    this.dealt();
  }

  get active(): boolean {
    return this.#lifted.size > 0 || this.#tweens.active;
  }

  /** Where the carried pieces would land. */
  landings(): { shape: Shape; corner: Cell }[] {
    return [...this.#lifted.values()].flatMap((piece) => {
      const corner = this.#landingOf(piece);
      return corner ? [{ shape: piece.shape, corner }] : [];
    });
  }

  /** The tray is new, or has been put back by an undo. */
  dealt(): void {
    for (const piece of this.#lifted.values()) piece.grip = undefined;
    this.#lifted.clear();
    this.#arrivals = this.#slots().map((_, slot) =>
      this.#tweens.add({ delayMs: 50 * slot, durationMs: 240 }),
    );
  }

  advance(elapsedMs: number): void {
    this.#tweens.advance(elapsedMs);
  }

  paintSlots(context: CanvasRenderingContext2D): void {
    const slots = this.#slots();
    const { board, tray } = this.#hand.stage.state;
    tray.forEach((shape, slot) => {
      if (!shape || this.#lifted.has(slot)) return;
      if (slot === this.#hand.intent.get().slot) fillRounded(context, slots[slot], 16, PALETTE.paper);
      const size = prefersCalm() ? 1 : easeOutBack(this.#arrivals[slot]());
      const colour = fitsAnywhere(board, shape) ? BLOCK : STUCK;
      paintPiece(context, shape, middleOf(slots[slot]), trayCellFor(shape, slots[slot]) * size, colour);
    });
  }

  paintLifted(context: CanvasRenderingContext2D): void {
    const slots = this.#slots();
    const { board, tray } = this.#hand.stage.state;
    for (const piece of this.#lifted.values()) {
      const { slot, shape, at, lift } = piece;
      if (tray[slot] !== shape) continue;
      const home = middleOf(slots[slot]);
      const t = lift();
      const middle = { x: lerp(home.x, at.x, t), y: lerp(home.y, at.y, t) };
      const cell = lerp(trayCellFor(shape, slots[slot]), FIELD / board.length, t);
      // Its blocks shrink, so that the preview shows round them.
      const block = cell * lerp(1, this.#landingOf(piece) ? 0.72 : 0.88, t);
      context.globalAlpha = 0.22 * t;
      paintPiece(context, shape, { x: middle.x + 2, y: middle.y + 3 }, cell, "#000", block);
      context.globalAlpha = 1;
      paintPiece(context, shape, middle, cell, BLOCK, block);
    }
  }

  /** Hovers the picked piece where a tap would put it. False if there is none, or this is not the board. */
  #aim(pointer: Pointer): boolean {
    const { stage, intent } = this.#hand;
    const { slot, corner, hint } = intent.get();
    const shape = slot === undefined ? null : stage.state.tray[slot];
    if (!shape || !stage.active || !contains(BOARD, { x: pointer.x, y: pointer.y })) return false;
    const [row, col] = [pointer.y, pointer.x].map((at) =>
      Math.floor((at * stage.state.board.length) / FIELD),
    );
    const onHint =
      hint !== undefined &&
      hint.slot === slot &&
      shape.cells.some((cell) => hint.row + cell.row === row && hint.col + cell.col === col);
    const aimed = onHint ? { row: hint.row, col: hint.col } : tappedAt(stage.state.board, shape, pointer);
    if (aimed?.row !== corner?.row || aimed?.col !== corner?.col) this.#hand.pick(slot, aimed);
    return true;
  }

  /** The nearest slot within reach whose piece is free to take. */
  #slotAt(point: Point): number | undefined {
    const slots = this.#slots();
    const away = (slot: number): number => distance(middleOf(slots[slot]), point);
    const near = [...slots.keys()].filter((slot) => overlaps(slots[slot], { ...point, radius: REACH }));
    const slot = near.toSorted((a, b) => away(a) - away(b)).at(0);
    return slot !== undefined && this.#hand.stage.state.tray[slot] && !this.#lifted.get(slot)?.grip
      ? slot
      : undefined;
  }

  #grab(pointer: Pointer): Lifted | undefined {
    const { stage } = this.#hand;
    const slot = this.#slotAt(pointer);
    const shape = slot === undefined ? null : stage.state.tray[slot];
    if (slot === undefined || !shape || !stage.active) return undefined;
    const progress = this.#tweens.add({ durationMs: 110 });
    const lift = (): number => easeOut(progress());
    const piece = {
      slot,
      shape,
      at: carriedAt(stage.state.board.length, shape, pointer),
      lift,
      grip: pointer,
      moved: false,
    };
    this.#lifted.set(slot, piece);
    this.#hand.change({ corner: undefined });
    stage.play(LIFT);
    return piece;
  }

  #landingOf({ slot, shape, at, grip, moved }: Lifted): Cell | undefined {
    const { board, tray } = this.#hand.stage.state;
    return grip && moved && tray[slot] === shape ? landingOf(board, shape, at) : undefined;
  }

  /** The piece lands where it was last shown, wherever the pointer says that it lifted. */
  #drop(piece: Lifted, timeStamp: number): void {
    const { slot, moved } = piece;
    const hand = this.#hand;
    const corner = this.#landingOf(piece);
    if (corner && hand.place({ slot, ...corner }, timeStamp)) {
      this.#lifted.delete(slot);
      return;
    }
    hand.pick(moved || hand.intent.get().slot === slot ? undefined : slot);
    this.#glideBack(piece);
  }

  #glideBack(piece: Lifted): void {
    const from = piece.lift();
    const done = (): boolean => this.#lifted.get(piece.slot) === piece && this.#lifted.delete(piece.slot);
    const progress = this.#tweens.add({ durationMs: prefersCalm() ? 0 : piece.moved ? 260 : 90, done });
    piece.grip = undefined;
    piece.lift = () => from * (1 - easeOut(progress()));
    if (piece.moved) this.#hand.stage.play(RETURN);
  }
}
