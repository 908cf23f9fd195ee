// What a move looks, sounds and feels like. All of it grows with the move's size.
import { prefersReducedMotion } from "@carom/canvas-renderer";
import type { Stage } from "@carom/shell";
import { m } from "#messages";
import { filledCellsOf, isFilled } from "../rules/grid.ts";
import type { Command, Puzzle, PuzzleEvent, Setup } from "../rules/index.ts";
import { isGoalMet } from "../rules/levels.ts";
import { bestScore } from "./best-score.ts";
import type { Effects } from "./effects.ts";
import {
  clearSoundOf,
  FANFARE,
  GAME_OVER_SOUND,
  GEM_SOUND,
  ICE_SOUND,
  PLACE_SOUND,
  thumpOf,
} from "./sounds.ts";
import { vibrate } from "./vibration.ts";

type PlacedEvent = Extract<PuzzleEvent, { type: "placed" }>;

const MAX_STRENGTH = 5;
/** A streak of this many moves counts as one more clear. */
const STREAK_PER_STRENGTH = 3;

const isEmpty = ({ board }: Puzzle): boolean => board.every((bits) => bits === 0);

/** A move's size: 0 if it clears nothing, and the most if it clears the board. */
export function strengthOf(puzzle: Puzzle, { clears, streak }: PlacedEvent): number {
  if (isEmpty(puzzle)) return MAX_STRENGTH;
  return Math.min(MAX_STRENGTH - 1, clears.length + Math.floor(streak / STREAK_PER_STRENGTH));
}

/** What is worth a fanfare in the move that was just made. */
export function celebrationsOf(puzzle: Puzzle, { points }: PlacedEvent, best: number | undefined): string[] {
  const { goal, score, rankedOn } = puzzle;
  if (goal && isGoalMet(goal)) return [m.popup_solved()];
  const hasPassedBest =
    best !== undefined && rankedOn !== undefined && score > best && score - points <= best;
  return [
    ...(isEmpty(puzzle) ? [m.popup_board_clear()] : []),
    ...(hasPassedBest ? [m.popup_new_best()] : []),
  ];
}

function shake(element: HTMLElement, strength: number): void {
  if (prefersReducedMotion()) return;
  const offsets = [0, 1, -0.8, 0.5, -0.25, 0].map((share) => `0 ${1.6 * strength * share}px`);
  element.animate({ translate: offsets }, 200 + 30 * strength);
}

function showGoalProgress(stage: Stage<Setup, Puzzle, Command>, effects: Effects): void {
  const [before, after] = [stage.state.past.at(-1)?.goal, stage.state.goal];
  if (!before || !after) return;
  const gems = filledCellsOf(before.gems).filter((cell) => !isFilled(after.gems, cell));
  const ice = filledCellsOf(before.ice).filter(
    (cell) => !isFilled(after.ice, cell) || isFilled(after.cracked, cell) !== isFilled(before.cracked, cell),
  );
  for (const cell of gems) effects.showGem(cell);
  for (const cell of ice) effects.showIceHit(cell);
  if (gems.length > 0) stage.play(GEM_SOUND);
  if (ice.length > 0) stage.play(ICE_SOUND);
}

export function showMove(
  stage: Stage<Setup, Puzzle, Command>,
  canvas: HTMLElement,
  effects: Effects,
  event: PlacedEvent,
): void {
  const puzzle = stage.state;
  const { goal, level, over, placed, board } = puzzle;
  const [strength, celebrations] = [
    strengthOf(puzzle, event),
    celebrationsOf(puzzle, event, bestScore.get()),
  ];
  // Ice that has only cracked stays in view.
  const clears = event.clears.map((cells) => cells.filter((cell) => !isFilled(board, cell)));
  effects.showMove({ ...event, clears }, strength, !level);
  showGoalProgress(stage, effects);
  celebrations.forEach((text, turn) => effects.celebrate(text, turn));

  stage.play(PLACE_SOUND);
  if (strength > 0) stage.play(clearSoundOf(event.clears.length, event.streak));
  if (strength > 1) {
    stage.play(thumpOf(strength));
    shake(canvas, strength);
  }
  if (celebrations.length > 0) stage.play(FANFARE);
  if (!stage.replaying) vibrate(celebrations.length > 0 ? [40, 50, 40, 50, 120] : [8 + 18 * strength]);

  if (!over || (goal && isGoalMet(goal))) return;
  effects.showGameOver(filledCellsOf(board));
  stage.play(GAME_OVER_SOUND);
  stage.tell(placed === level?.limit ? m.play_out_of_pieces() : m.play_game_over());
}
