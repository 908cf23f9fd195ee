import * as v from "valibot";
import { type Board, SIZE } from "./board.ts";
import { CLASSIC_SHAPES, type Shape, shapeOf } from "./shapes.ts";

export const TRAY_SLOTS = 4;

/** A used slot is null, and the others keep their numbers. */
export type Tray = (Shape | null)[];

/** A board and a tray as text: "#" for a filled cell and "." for an empty one. */
export interface Position {
  board: string[];
  tray: (string | null)[];
}

const line = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (text) => text.length === SIZE && /^[#.]*$/.test(text),
    ({ received }) => `a row is ${SIZE} of "#" and ".", not ${received}`,
  ),
);

const shapeName = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/\s/g, "")),
  v.check(
    (text) => CLASSIC_SHAPES.some(({ name }) => name === text),
    ({ received }) => `${received} is not one of the game's shapes`,
  ),
);

export const positionSchema = v.object({
  board: v.pipe(v.array(line), v.length(SIZE, `a board has ${SIZE} rows`)),
  tray: v.pipe(
    v.array(v.nullable(shapeName)),
    v.maxLength(TRAY_SLOTS, `a tray has at most ${TRAY_SLOTS} slots`),
  ),
});

export function readPosition({ board, tray }: Position): { board: Board; tray: Tray } {
  return {
    board: board.map((text) => text.split("").map((mark) => mark === "#")),
    tray: tray.map((name) => (name === null ? null : shapeOf(name))),
  };
}

export function positionOf({ board, tray }: { board: Board; tray: Tray }): Position {
  return {
    board: board.map((cells) => cells.map((filled) => (filled ? "#" : ".")).join("")),
    tray: tray.map((shape) => shape?.name ?? null),
  };
}
