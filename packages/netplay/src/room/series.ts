import type { SeriesFormat, SeriesState } from "../room-state.ts";

const WINS_NEEDED: Record<SeriesFormat, number> = { "winner-stays": 1, "best-of-3": 2, "best-of-5": 3 };

export const newSeries = (format: SeriesFormat, playerIds: readonly string[] = []): SeriesState => ({
  format,
  wins: Object.fromEntries(playerIds.map((id) => [id, 0])),
});

/** The series that a match between these players belongs to: the open one if it is theirs, or else a new one. */
export function seriesFor(series: SeriesState, playerIds: readonly string[]): SeriesState {
  const hasSamePlayers =
    Object.keys(series.wins).length === playerIds.length && playerIds.every((id) => id in series.wins);
  return hasSamePlayers && series.winner === undefined ? series : newSeries(series.format, playerIds);
}

export function withWin({ format, wins }: SeriesState, id: string): SeriesState {
  const count = wins[id] + 1;
  return { format, wins: { ...wins, [id]: count }, winner: count >= WINS_NEEDED[format] ? id : undefined };
}
