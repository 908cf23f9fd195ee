import { clamp } from "@carom/engine";
import { Actions } from "@carom/input";
import { boundKeys } from "@carom/shell";
import { cellsOf, fits } from "../rules/board.ts";
import { rules } from "../rules/index.ts";
import type { Cell } from "../rules/shapes.ts";
import { KEYS } from "./bindings.ts";
import type { Hand } from "./hand.ts";
import { RETURN } from "./sounds.ts";

const WAYS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] } as const;
type Way = keyof typeof WAYS;
const isWay = (action: string): action is Way => action in WAYS;
const REPEAT = { afterMs: 280, everyMs: 70 };

/** Plays by keys or a gamepad alone. Returns what has to be done each frame. */
export function watchKeys(hand: Hand): (elapsedMs: number) => void {
  const { stage } = hand;
  const { state: puzzle } = stage;
  let last: Cell = { row: puzzle.board.length >> 1, col: puzzle.board.length >> 1 };
  let held: { way: Way; dueMs: number } | undefined;

  /** Picks a piece up at the place nearest the last where it fits. */
  function take(slot: number): void {
    const shape = puzzle.tray[slot];
    if (!shape) return;
    const away = ({ row, col }: Cell): number => Math.abs(row - last.row) + Math.abs(col - last.col);
    const places = cellsOf(puzzle.board.length).filter((cell) => fits(puzzle.board, shape, cell));
    hand.pick(slot, places.toSorted((a, b) => away(a) - away(b)).at(0) ?? { row: 0, col: 0 });
  }

  function cycle(by: number): void {
    const { length } = puzzle.tray;
    const from = hand.intent.get().slot ?? (by > 0 ? -1 : 0);
    const slots = puzzle.tray.map((_, k) => (from + by * (k + 1) + 2 * length) % length);
    take(slots.find((slot) => puzzle.tray[slot]) ?? 0);
  }

  /** Does something with the piece in hand, or if there is none takes one up. */
  function withPiece(work: (slot: number, corner: Cell) => void): void {
    const { slot, corner } = hand.intent.get();
    if (slot === undefined) cycle(1);
    else if (corner) work(slot, corner);
    else take(slot);
  }

  const shift = (way: Way): void =>
    withPiece((slot, { row, col }) => {
      const { rows = 1, cols = 1 } = puzzle.tray[slot] ?? {};
      const size = puzzle.board.length;
      last = {
        row: clamp(row + WAYS[way][0], 0, size - rows),
        col: clamp(col + WAYS[way][1], 0, size - cols),
      };
      hand.pick(slot, last);
    });

  const drop = (): void =>
    withPiece((slot, corner) => {
      last = corner;
      if (hand.place({ slot, ...corner })) return;
      stage.play(RETURN);
      hand.change({ words: "It doesn't fit there." });
    });

  const actions = new Actions(boundKeys(rules.id, KEYS), {
    signal: stage.signal,
    onPress(action) {
      if (!stage.active) return;
      hand.focus();
      if (isWay(action)) {
        held = { way: action, dueMs: REPEAT.afterMs };
        shift(action);
      } else if (action === "place") drop();
      else if (action === "undo" || action === "hint") void hand.ask(action);
      else if (action === "next" || action === "previous") cycle(action === "next" ? 1 : -1);
      else take(Number(action.at(-1)) - 1);
    },
  });

  return (elapsedMs) => {
    actions.poll();
    if (held && actions.value(held.way) < 0.5) held = undefined;
    if (!held || (held.dueMs -= elapsedMs) > 0) return;
    held.dueMs = REPEAT.everyMs;
    shift(held.way);
  };
}
