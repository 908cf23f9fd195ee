import type { Run } from "@carom/scoring";
import { csvOf } from "../csv.ts";
import { download } from "../download.ts";
import { runStore } from "./store.ts";

export function historyCsv(runs: readonly Run[]): string {
  const names = [...new Set(runs.flatMap(({ stats = {} }) => Object.keys(stats)))];
  const rows = runs.map(({ finishedAt, board = "unranked", version, score, durationMs, stats }) => [
    new Date(finishedAt).toISOString(),
    board,
    version,
    score,
    durationMs / 1000,
    ...names.map((name) => stats?.[name]),
  ]);
  return csvOf([["finished", "board", "rules", "score", "seconds", ...names], ...rows]);
}

/** Offers the player all of a game's results as a CSV file. */
export async function exportHistory(game: string): Promise<void> {
  download(`carom-${game}.csv`, historyCsv(await runStore.runs(game)), "text/csv");
}
