import { easeOut, type Point, prefersReducedMotion, type Surface, Tweens } from "@carom/canvas-renderer";
import { distance } from "@carom/engine";
import { type Pointer, watchDrags } from "@carom/input";
import { contains, overlaps, type Rect } from "@carom/physics";
import type { Cell, Shape } from "../rules/shapes.ts";
import { BOARD_RECT, centreOf, GRID_SIDE } from "./layout.ts";
import type { PuzzleController } from "./puzzle-controller.ts";
import { dragCentreOf, snapDrop, snapTap } from "./snapping.ts";
import { LIFT_SOUND, RETURN_SOUND } from "./sounds.ts";

/** A piece that is out of its slot: being dragged, or sliding back. */
export interface LiftedPiece {
  slot: number;
  shape: Shape;
  /** Its centre once it is fully lifted. */
  at: Point;
  /** From 0 in its slot to 1 at `at`. */
  lift: () => number;
  /** Where it was picked up, for as long as it is held. */
  grabPoint?: Point;
  /** A press that doesn't move is a tap, which selects the piece for a tap on the board. */
  hasMoved: boolean;
}

/** A press this near a slot picks its piece up. */
const GRAB_RADIUS = 22;
/** A press that moves further than this is a drag. */
const TAP_SLOP = 10;

/** Pointer input: drags pieces from the tray to the board, and places a selected piece on a tap. */
export class DragController {
  readonly #controller: PuzzleController;
  readonly #slots: () => readonly Rect[];
  readonly #tweens = new Tweens();
  /** By slot. */
  readonly #lifted = new Map<number, LiftedPiece>();

  constructor(controller: PuzzleController, { canvas, toWorld }: Surface, slots: () => readonly Rect[]) {
    this.#controller = controller;
    this.#slots = slots;
    const { style } = canvas;
    // A press on the board previews the selected piece, and its release places it.
    watchDrags<LiftedPiece | "tap">(canvas, {
      signal: controller.stage.signal,
      toWorld,
      grab: (pointer) => (this.#previewTap(pointer) ? "tap" : this.#grab(pointer)),
      move: (piece, pointer) => {
        if (piece === "tap") this.#previewTap(pointer);
        else if (piece.grabPoint) {
          piece.hasMoved ||= distance(pointer, piece.grabPoint) > TAP_SLOP;
          piece.at = dragCentreOf(controller.stage.state.board.length, piece.shape, pointer);
          style.cursor = "grabbing";
        }
      },
      drop: (piece, { timeStamp }) => {
        style.cursor = "";
        const { slot, corner } = controller.selection.get();
        if (piece !== "tap") this.#drop(piece, timeStamp);
        else if (slot === undefined || !corner || !controller.place({ slot, ...corner }, timeStamp))
          controller.stage.play(RETURN_SOUND);
      },
      cancel: (piece) => piece !== "tap" && this.#returnToSlot(piece),
      hover: (pointer) => {
        style.cursor = this.#slotAt(pointer) === undefined ? "" : "grab";
        if (!controller.selection.get().hint) this.#previewTap(pointer);
      },
    });
  }

  /** By slot. */
  get lifted(): ReadonlyMap<number, Readonly<LiftedPiece>> {
    return this.#lifted;
  }

  get active(): boolean {
    return this.#lifted.size > 0 || this.#tweens.active;
  }

  /** Where the dragged pieces would land. */
  dropPreviews(): { shape: Shape; corner: Cell }[] {
    return [...this.#lifted.values()].flatMap((piece) => {
      const corner = this.dropCornerOf(piece);
      return corner ? [{ shape: piece.shape, corner }] : [];
    });
  }

  /** Ends all drags, after a deal or an undo has replaced the tray. */
  reset(): void {
    for (const piece of this.#lifted.values()) piece.grabPoint = undefined;
    this.#lifted.clear();
  }

  advance(elapsedMs: number): void {
    this.#tweens.advance(elapsedMs);
  }

  /** Previews the selected piece where a tap would put it. False with no selection, or off the board. */
  #previewTap(pointer: Pointer): boolean {
    const { stage, selection } = this.#controller;
    const { slot, corner, hint } = selection.get();
    const shape = slot === undefined ? null : stage.state.tray[slot];
    if (!shape || !stage.active || !contains(BOARD_RECT, { x: pointer.x, y: pointer.y })) return false;
    const [row, col] = [pointer.y, pointer.x].map((at) =>
      Math.floor((at * stage.state.board.length) / GRID_SIDE),
    );
    const onHint =
      hint !== undefined &&
      hint.slot === slot &&
      shape.cells.some((cell) => hint.row + cell.row === row && hint.col + cell.col === col);
    const previewed = onHint ? { row: hint.row, col: hint.col } : snapTap(stage.state.board, shape, pointer);
    if (previewed?.row !== corner?.row || previewed?.col !== corner?.col)
      this.#controller.select(slot, previewed);
    return true;
  }

  /** The nearest slot within reach whose piece is free to take. */
  #slotAt(point: Point): number | undefined {
    const slots = this.#slots();
    const distanceTo = (slot: number): number => distance(centreOf(slots[slot]), point);
    const near = [...slots.keys()].filter((slot) => overlaps(slots[slot], { ...point, radius: GRAB_RADIUS }));
    const slot = near.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0);
    return slot !== undefined && this.#controller.stage.state.tray[slot] && !this.#lifted.get(slot)?.grabPoint
      ? slot
      : undefined;
  }

  #grab(pointer: Pointer): LiftedPiece | undefined {
    const { stage } = this.#controller;
    const slot = this.#slotAt(pointer);
    const shape = slot === undefined ? null : stage.state.tray[slot];
    if (slot === undefined || !shape || !stage.active) return undefined;
    const progress = this.#tweens.add({ durationMs: 110 });
    const lift = (): number => easeOut(progress());
    const piece = {
      slot,
      shape,
      at: dragCentreOf(stage.state.board.length, shape, pointer),
      lift,
      grabPoint: pointer,
      hasMoved: false,
    };
    this.#lifted.set(slot, piece);
    this.#controller.updateSelection({ corner: undefined });
    stage.play(LIFT_SOUND);
    return piece;
  }

  /** Where a piece would land if it were released now, if anywhere. */
  dropCornerOf({ slot, shape, at, grabPoint, hasMoved }: LiftedPiece): Cell | undefined {
    const { board, tray } = this.#controller.stage.state;
    return grabPoint && hasMoved && tray[slot] === shape ? snapDrop(board, shape, at) : undefined;
  }

  /** The piece lands where it was last shown, and not at the coordinates of the release event. */
  #drop(piece: LiftedPiece, timeStamp: number): void {
    const { slot, hasMoved } = piece;
    const controller = this.#controller;
    const corner = this.dropCornerOf(piece);
    if (corner && controller.place({ slot, ...corner }, timeStamp)) {
      this.#lifted.delete(slot);
      return;
    }
    controller.select(hasMoved || controller.selection.get().slot === slot ? undefined : slot);
    this.#returnToSlot(piece);
  }

  #returnToSlot(piece: LiftedPiece): void {
    const from = piece.lift();
    const done = (): boolean => this.#lifted.get(piece.slot) === piece && this.#lifted.delete(piece.slot);
    const progress = this.#tweens.add({
      durationMs: prefersReducedMotion() ? 0 : piece.hasMoved ? 260 : 90,
      done,
    });
    piece.grabPoint = undefined;
    piece.lift = () => from * (1 - easeOut(progress()));
    if (piece.hasMoved) this.#controller.stage.play(RETURN_SOUND);
  }
}
