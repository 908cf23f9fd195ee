import type { Schema } from "@carom/engine";
import * as v from "valibot";
import { type Grid, isFilled } from "./grid.ts";
import { bitsOf, type Shape, shapeOf } from "./shapes.ts";
import type { Tray } from "./tray-fits.ts";

/** A board and a tray as text: "#" for a filled cell and "." for an empty one. */
export interface Position {
  board: string[];
  tray: (string | null)[];
}

export function positionSchema({
  size,
  slots,
  shapes,
}: {
  size: number;
  slots: number;
  shapes: readonly Shape[];
}): Schema<Position> {
  const rowSchema = v.pipe(
    v.string(),
    v.trim(),
    v.check(
      (text) => text.length === size && /^[#.]*$/.test(text),
      ({ received }) => `a row is ${size} of "#" and ".", not ${received}`,
    ),
  );
  const shapeNameSchema = v.pipe(
    v.string(),
    v.transform((text) => text.replace(/\s/g, "")),
    v.check(
      (text) => shapes.some(({ name }) => name === text),
      ({ received }) => `${received} is not one of the game's shapes`,
    ),
  );
  return v.object({
    board: v.pipe(v.array(rowSchema), v.length(size, `a board has ${size} rows`)),
    tray: v.pipe(
      v.array(v.nullable(shapeNameSchema)),
      v.maxLength(slots, `a tray has at most ${slots} slots`),
    ),
  });
}

export function parsePosition({ board, tray }: Position): { board: Grid; tray: Tray } {
  return { board: board.map(bitsOf), tray: tray.map((name) => (name === null ? null : shapeOf(name))) };
}

export function positionOf({ board, tray }: { board: Grid; tray: Tray }): Position {
  return {
    board: board.map((_, row) =>
      board.map((__, col) => (isFilled(board, { row, col }) ? "#" : ".")).join(""),
    ),
    tray: tray.map((shape) => shape?.name ?? null),
  };
}
