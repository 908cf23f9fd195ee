import { daySchema } from "@carom/engine";
import * as v from "valibot";
import { leaderboardOf } from "./leaderboards.ts";
import { positionSchema } from "./position.ts";
import { CLASSIC_SHAPES, type Shape, STANDARD_SHAPES } from "./shapes.ts";

/** A board size, with its pieces and its scoring. */
export interface Variant {
  size: number;
  slots: number;
  shapes: readonly Shape[];
  /** Points on top of the combo score: for each cell placed, and for a clear that follows a clearing move. */
  pointsPerCell: number;
  streakBonus: number;
}

export const LARGE_VARIANT: Variant = {
  size: 12,
  slots: 4,
  shapes: CLASSIC_SHAPES,
  pointsPerCell: 0,
  streakBonus: 0,
};
const SMALL_VARIANT: Variant = {
  size: 9,
  slots: 3,
  shapes: STANDARD_SHAPES,
  pointsPerCell: 1,
  streakBonus: 9,
};

const anySizePositionSchema = v.lazy((input) =>
  positionSchema(
    v.is(v.object({ board: v.pipe(v.array(v.unknown()), v.length(12)) }), input)
      ? LARGE_VARIANT
      : SMALL_VARIANT,
  ),
);

export const setupSchema = v.variant("mode", [
  v.object({ mode: v.literal("classic"), position: v.optional(positionSchema(LARGE_VARIANT)) }),
  v.object({ mode: v.literal("compact"), position: v.optional(positionSchema(SMALL_VARIANT)) }),
  v.object({
    mode: v.literal("daily"),
    day: v.optional(daySchema),
    position: v.optional(positionSchema(SMALL_VARIANT)),
  }),
  v.object({
    mode: v.literal("relaxed"),
    size: v.optional(v.picklist([9, 12]), 9),
    position: v.optional(anySizePositionSchema),
  }),
]);
export type Setup = v.InferOutput<typeof setupSchema>;

/** The settings that follow from a setup. */
export interface ModeConfig {
  size: number;
  /** Whether it deals only trays whose pieces can all be placed. */
  fair: boolean;
  /** The id of the board that a run is ranked on, if any. */
  board: string | undefined;
}

export const variantOf = (size: number): Variant =>
  size === LARGE_VARIANT.size ? LARGE_VARIANT : SMALL_VARIANT;

export function modeConfigOf(setup: Setup): ModeConfig {
  const { mode, position } = setup;
  if (mode === "relaxed") return { size: position?.board.length ?? setup.size, fair: true, board: undefined };
  const board = mode === "daily" ? setup.day && leaderboardOf(mode, setup.day).id : leaderboardOf(mode).id;
  return {
    size: mode === "classic" ? LARGE_VARIANT.size : SMALL_VARIANT.size,
    fair: false,
    board: position ? undefined : board,
  };
}
