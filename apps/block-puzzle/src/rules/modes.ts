import { daySchema } from "@carom/engine";
import * as v from "valibot";
import { positionSchema } from "./position.ts";
import { CLASSIC_SHAPES, type Shape, STANDARD_SHAPES } from "./shapes.ts";

/** A board with its pieces and its scoring. */
export interface Variant {
  size: number;
  slots: number;
  shapes: readonly Shape[];
  /** Points beyond the ladder: for each cell placed, and for a clear that follows a clearing move. */
  perCell: number;
  perStreak: number;
}

export const LARGE: Variant = { size: 12, slots: 4, shapes: CLASSIC_SHAPES, perCell: 0, perStreak: 0 };
const SMALL: Variant = { size: 9, slots: 3, shapes: STANDARD_SHAPES, perCell: 1, perStreak: 9 };

const anyPosition = v.lazy((input) =>
  positionSchema(
    v.is(v.object({ board: v.pipe(v.array(v.unknown()), v.length(12)) }), input) ? LARGE : SMALL,
  ),
);

export const setupSchema = v.variant("mode", [
  v.object({ mode: v.literal("classic"), position: v.optional(positionSchema(LARGE)) }),
  v.object({ mode: v.literal("compact"), position: v.optional(positionSchema(SMALL)) }),
  v.object({
    mode: v.literal("daily"),
    day: v.optional(daySchema),
    position: v.optional(positionSchema(SMALL)),
  }),
  v.object({
    mode: v.literal("relaxed"),
    size: v.optional(v.picklist([9, 12]), 9),
    position: v.optional(anyPosition),
  }),
]);
export type Setup = v.InferOutput<typeof setupSchema>;

/** What a setup comes to. */
export interface Mode {
  size: number;
  /** Whether it deals only trays that can be placed whole. */
  fair: boolean;
  /** What it competes on, if anything. */
  board: string | undefined;
}

export const variantOf = (size: number): Variant => (size === LARGE.size ? LARGE : SMALL);

export function modeOf(setup: Setup): Mode {
  const { mode, position } = setup;
  if (mode === "relaxed") return { size: position?.board.length ?? setup.size, fair: true, board: undefined };
  const board = mode === "daily" ? setup.day && `daily-${setup.day}` : mode;
  return {
    size: mode === "classic" ? LARGE.size : SMALL.size,
    fair: false,
    board: position ? undefined : board,
  };
}
