// Which boards the Scores page offers, and which runs it lists for each.

import { findBoard, type GameScoring, type Run } from "@carom/scoring";
import { today } from "@carom/storage";

/** Stands in for a board's id, in the address too, to select the runs that have no board. */
export const UNRANKED = "unranked";
/** The same, for the runs that were played online. */
export const ONLINE = "online-matches";
/** A daily's board is offered only if one of this many latest runs was on it, or the server lists it. */
const RECENT_RUNS = 7;

const boardIdOf = ({ board, match }: Run): string => (match ? ONLINE : (board ?? UNRANKED));
const boardIdsOf = (runs: readonly Run[]): string[] => [...new Set(runs.map(boardIdOf))];

/** Today's daily, or in a game without one its first board. A touch screen gets the touch board, which is listed last. */
export function firstBoardOf({ boards }: GameScoring): string | undefined {
  const all = boards?.(today()) ?? [];
  const dailies = all.filter(({ day }) => day !== undefined);
  return (dailies.at(matchMedia("(pointer: coarse)").matches ? -1 : 0) ?? all.at(0))?.id;
}

/** The board to show: the requested one if it exists, else that of the latest run, a ranked or online one if possible, else `firstBoardOf`. */
export function selectBoard(
  game: GameScoring,
  requested: string | undefined,
  runs: readonly Run[],
  serverBoards: readonly string[],
): string | undefined {
  const usedBoards = [...boardIdsOf(runs), ...serverBoards];
  if (requested && (usedBoards.includes(requested) || findBoard(game, requested))) return requested;
  const latest = runs.findLast((run) => boardIdOf(run) !== UNRANKED) ?? runs.at(-1);
  return latest ? boardIdOf(latest) : firstBoardOf(game);
}

/** The ids of the boards to choose from, sorted: those that the player has played, and `others`. */
export function listBoards(game: GameScoring, runs: readonly Run[], others: readonly string[]): string[] {
  const undated = boardIdsOf(runs).filter((id) => findBoard(game, id)?.day === undefined);
  return [...new Set([...undated, ...boardIdsOf(runs.slice(-RECENT_RUNS)), ...others])].toSorted();
}

/** The runs on a board. For a daily that includes all other days with the same mode and variant. */
export function runsInSeries(game: GameScoring, runs: readonly Run[], boardId: string | undefined): Run[] {
  const selected = findBoard(game, boardId);
  const isInSeries = (id: string): boolean => {
    if (selected?.day === undefined) return id === boardId;
    const board = findBoard(game, id);
    return board?.day !== undefined && board.mode === selected.mode && board.variant === selected.variant;
  };
  const series = new Set(boardIdsOf(runs).filter(isInSeries));
  return runs.filter((run) => series.has(boardIdOf(run)));
}

/** The boards as options. Personal boards can share a name, so a repeated one is numbered. */
export function optionsOf(
  ids: readonly string[],
  nameOf: (id: string) => string,
): { value: string; label: string }[] {
  const names = ids.map(nameOf);
  return names.map((name, k) => {
    const repeats = names.slice(0, k).filter((other) => other === name).length;
    return { value: ids[k], label: repeats > 0 ? `${name} (${repeats + 1})` : name };
  });
}
