import { boardOf, levelBoardOf } from "./boards.ts";
import type { Setup } from "./setup.ts";
import { CLASSIC_SHAPES, type Shape, STANDARD_SHAPES } from "./shapes.ts";

/** A board size, with its tray and its shapes. */
export interface Variant {
  size: number;
  slots: number;
  shapes: readonly Shape[];
}

export const LARGE_VARIANT: Variant = {
  size: 12,
  slots: 4,
  shapes: CLASSIC_SHAPES,
};
export const SMALL_VARIANT: Variant = {
  size: 9,
  slots: 3,
  shapes: STANDARD_SHAPES,
};

/** The settings that follow from a setup. */
export interface ModeConfig {
  size: number;
  /** Whether it deals only trays whose pieces can all be placed. */
  dealsPlaceableTrays: boolean;
  /** The id of the leaderboard that a run is ranked on, if any. */
  boardId: string | undefined;
}

export const variantOf = (size: number): Variant =>
  size === LARGE_VARIANT.size ? LARGE_VARIANT : SMALL_VARIANT;

export function modeConfigOf(setup: Setup): ModeConfig {
  const { mode, position } = setup;
  if (mode === "level")
    return { size: SMALL_VARIANT.size, dealsPlaceableTrays: false, boardId: levelBoardOf(setup.level) };
  if (mode === "relaxed")
    return { size: position?.board.length ?? setup.size, dealsPlaceableTrays: true, boardId: undefined };
  const boardId = mode === "daily" ? setup.day && boardOf(mode, setup.day).id : boardOf(mode).id;
  return {
    size: mode === "classic" ? LARGE_VARIANT.size : SMALL_VARIANT.size,
    dealsPlaceableTrays: false,
    boardId: position ? undefined : boardId,
  };
}
