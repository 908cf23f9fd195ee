// Scores, modes and boards as text, wherever they are shown or exported.

import { findBoard, POINTS_UNIT, type Run, unitOfMode } from "@carom/scoring";
import { formatDay, formatNumber } from "@carom/ui";
import { m } from "#messages";
import type { Manifest } from "../manifest.ts";

/** The parts of a manifest that name modes and boards, and format scores. */
export type ScoreFormats = Pick<Manifest, "modes" | "boards" | "formatScore" | "formatBoard">;

/** A score with what is known of its run. A leaderboard's entry has only its board. */
export type Scored = Pick<Run, "score" | "mode" | "unit" | "board" | "incomplete">;

const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function formatWithUnit(number: string, symbol: string): string {
  if (symbol === POINTS_UNIT.symbol) return number;
  return m.score_with_unit({ number, symbol });
}

/** A score as the player reads it: its `value` in its `unit`, and the `text` for both, such as "9.31 bit/s". */
export function describeScore(
  game: ScoreFormats,
  run: Scored,
): { value?: number; unit: string; text: string } {
  const { score, board, mode = findBoard(game, board)?.mode } = run;
  const { symbol, decimals } = run.unit ?? unitOfMode(game, mode);
  if (run.incomplete)
    return { unit: symbol, text: game.modes?.[mode ?? ""]?.incomplete ?? m.score_unfinished() };
  const value = score / 10 ** decimals;
  const text =
    game.formatScore?.(score, board, mode) ?? formatWithUnit(formatNumber(value, decimals), symbol);
  return { value, unit: symbol, text };
}

/** A score on a board, as text. */
export const scoreText = (game: ScoreFormats, score: number, board?: string): string =>
  describeScore(game, { score, board }).text;

/** A mode's name. */
export const modeName = ({ modes }: ScoreFormats, mode: string): string =>
  modes?.[mode]?.label ?? capitalise(mode);

/** For a board that its game doesn't declare: "level-2-touch" is shown as "Level 2, touch". */
const prettifyId = (id: string): string =>
  capitalise(id)
    .replace(/-(?=[a-z])/g, ", ")
    .replace(/(?<=[a-z])-/g, " ");

/** A board's name, such as "Daily 2026-12-25, touch". A daily's day is left out if it is `omitDay`. */
export function boardName(game: ScoreFormats, id: string | undefined, omitDay?: string): string {
  if (id === undefined) return m.unranked();
  const board = findBoard(game, id);
  if (!board) return game.formatBoard?.(id) ?? prettifyId(id);
  const { label = modeName(game, board.mode), day, variant } = board;
  const name =
    day === undefined || day === omitDay ? label : m.board_with_day({ label, day: formatDay(day) });
  return variant === undefined ? name : m.board_with_variant({ name, variant });
}

/** What a run was played as: its board, or else its mode. */
export function runName(game: ScoreFormats, { board, mode }: Pick<Run, "board" | "mode">): string {
  return board === undefined && mode !== undefined
    ? m.mode_unranked({ mode: modeName(game, mode) })
    : boardName(game, board);
}
