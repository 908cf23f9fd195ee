import { clamp } from "@carom/engine";
import { Actions } from "@carom/input";
import { boundKeys } from "@carom/shell";
import { m } from "#messages";
import { cellsOf, fits } from "../rules/grid.ts";
import { rules } from "../rules/index.ts";
import type { Cell } from "../rules/shapes.ts";
import { defaultKeys } from "./bindings.ts";
import type { PuzzleController } from "./puzzle-controller.ts";
import { RETURN_SOUND } from "./sounds.ts";

const DIRECTIONS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] } as const;
type Direction = keyof typeof DIRECTIONS;
const isDirection = (action: string): action is Direction => action in DIRECTIONS;
const REPEAT = { afterMs: 280, everyMs: 70 };

/** Handles the keyboard and gamepads. Returns the function to call each frame. */
export function watchKeys(controller: PuzzleController): (elapsedMs: number) => void {
  const { stage } = controller;
  const { state: puzzle } = stage;
  let lastCorner: Cell = { row: puzzle.board.length >> 1, col: puzzle.board.length >> 1 };
  let held: { direction: Direction; dueMs: number } | undefined;

  /** Selects a piece, and previews it where it fits nearest to the last position. */
  function selectPiece(slot: number): void {
    const shape = puzzle.tray[slot];
    if (!shape) return;
    const distanceTo = ({ row, col }: Cell): number =>
      Math.abs(row - lastCorner.row) + Math.abs(col - lastCorner.col);
    const corners = cellsOf(puzzle.board.length).filter((cell) => fits(puzzle.board, shape, cell));
    controller.select(
      slot,
      corners.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0) ?? { row: 0, col: 0 },
    );
  }

  function cyclePiece(step: number): void {
    const { length } = puzzle.tray;
    const from = controller.selection.get().slot ?? (step > 0 ? -1 : 0);
    const slots = puzzle.tray.map((_, k) => (from + step * (k + 1) + 2 * length) % length);
    selectPiece(slots.find((slot) => puzzle.tray[slot]) ?? 0);
  }

  /** Calls `act` with the selected piece. If none is previewed on the board yet, it selects one instead. */
  function withSelection(act: (slot: number, corner: Cell) => void): void {
    const { slot, corner } = controller.selection.get();
    if (slot === undefined) cyclePiece(1);
    else if (corner) act(slot, corner);
    else selectPiece(slot);
  }

  const moveSelection = (direction: Direction): void =>
    withSelection((slot, { row, col }) => {
      const { rows = 1, cols = 1 } = puzzle.tray[slot] ?? {};
      const size = puzzle.board.length;
      lastCorner = {
        row: clamp(row + DIRECTIONS[direction][0], 0, size - rows),
        col: clamp(col + DIRECTIONS[direction][1], 0, size - cols),
      };
      controller.select(slot, lastCorner);
    });

  const placeSelection = (): void =>
    withSelection((slot, corner) => {
      lastCorner = corner;
      if (controller.place({ slot, ...corner })) return;
      stage.play(RETURN_SOUND);
      controller.updateSelection({ announcement: m.announce_refused() });
    });

  const actions = new Actions(boundKeys(rules.id, defaultKeys()), {
    signal: stage.signal,
    onPress(action) {
      if (!stage.active) return;
      controller.focus();
      if (isDirection(action)) {
        held = { direction: action, dueMs: REPEAT.afterMs };
        moveSelection(action);
      } else if (action === "place") placeSelection();
      else if (action === "undo" || action === "hint") void controller.requestAssist(action);
      else if (action === "next" || action === "previous") cyclePiece(action === "next" ? 1 : -1);
      else selectPiece(Number(action.at(-1)) - 1);
    },
  });

  return (elapsedMs) => {
    actions.poll();
    if (held && actions.value(held.direction) < 0.5) held = undefined;
    if (!held || (held.dueMs -= elapsedMs) > 0) return;
    held.dueMs = REPEAT.everyMs;
    moveSelection(held.direction);
  };
}
