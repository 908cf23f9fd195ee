// How scores, modes and boards are worded, wherever they are shown or exported.
import { POINTS, type Run, type Unit } from "@carom/scoring";
import type { Manifest } from "./manifest.ts";

type Wording = Pick<Manifest, "modes" | "formatScore" | "formatBoard">;

/** A score with what is known of its run. A leaderboard's entry has only its board. */
export type Scored = Pick<Run, "score" | "mode" | "unit" | "board" | "incomplete">;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The mode whose runs compete on a board. */
export function modeOfBoard({ modes = {} }: Wording, board: string | undefined): string | undefined {
  return Object.keys(modes).find((mode) => `${board}-`.startsWith(`${modes[mode].boardPrefix ?? mode}-`));
}

/** The unit that a mode is scored in. */
export const unitOfMode = ({ modes }: Wording, mode = ""): Unit => modes?.[mode]?.unit ?? POINTS;

/** A score as the player reads it: its `value` in its `unit`, and the `text` for both, such as "9.31 bit/s". */
export function describeScore(game: Wording, run: Scored): { value?: number; unit: string; text: string } {
  const { score, board, mode = modeOfBoard(game, board) } = run;
  const { symbol, decimals } = run.unit ?? unitOfMode(game, mode);
  if (run.incomplete) return { unit: symbol, text: game.modes?.[mode ?? ""]?.incomplete ?? "Unfinished" };
  const value = score / 10 ** decimals;
  const digits = value.toLocaleString("en-GB", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  const text =
    game.formatScore?.(score, board, mode) ?? (symbol === POINTS.symbol ? digits : `${digits} ${symbol}`);
  return { value, unit: symbol, text };
}

/** A score on a board, in words. */
export const scoreText = (game: Wording, score: number, board?: string): string =>
  describeScore(game, { score, board }).text;

/** A mode as the player knows it. */
export const modeName = ({ modes }: Wording, mode: string): string =>
  modes?.[mode]?.label ?? capitalised(mode);

/** A board in words: "daily-2026-12-25-touch" is "Daily 2026-12-25, touch". */
export function boardName(game: Wording, board: string | undefined): string {
  if (board === undefined) return "Unranked";
  if (game.formatBoard) return game.formatBoard(board);
  const mode = modeOfBoard(game, board);
  const named = mode === undefined ? capitalised(board) : board.replace(mode, modeName(game, mode));
  return named.replace(/-(?=[a-z])/g, ", ").replace(/(?<=[a-z])-/g, " ");
}

/** What a run was played as: its board, or else its mode. */
export function runName(game: Wording, { board, mode }: Pick<Run, "board" | "mode">): string {
  return board === undefined && mode !== undefined
    ? `${modeName(game, mode)}, unranked`
    : boardName(game, board);
}

/** A name for a run's file, without its extension: "carom-aim-trainer-fitts-9.31-bit-s". */
export function fileNameOf(game: Wording & Pick<Manifest, "id">, run: Scored): string {
  const score = describeScore(game, run).text.replaceAll(",", "").replace(/^-/, "minus ");
  const words = ["carom", game.id, run.mode, score].filter(Boolean).join(" ");
  return words.toLowerCase().replaceAll(/[^\p{L}\p{N}.]+/gu, "-");
}
