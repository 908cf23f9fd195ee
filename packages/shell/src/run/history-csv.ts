import type { Run } from "@carom/scoring";
import { csvOf } from "../csv.ts";
import { download } from "../download.ts";
import type { Manifest } from "../manifest.ts";
import { describeScore } from "../score-words.ts";
import { runsOf } from "./history.ts";
import { runStore } from "./store.ts";

export function historyCsv(game: Pick<Manifest, "modes" | "formatScore">, runs: readonly Run[]): string {
  const names = [...new Set(runs.flatMap(({ stats = {} }) => Object.keys(stats)))];
  const rows = runs.map((run) => {
    const { finishedAt, board = "unranked", version, durationMs, mode, stats } = run;
    const { value, unit, text } = describeScore(game, run);
    const figures = names.map((name) => stats?.[name]);
    return [
      new Date(finishedAt).toISOString(),
      board,
      version,
      value,
      durationMs / 1000,
      mode,
      unit,
      text,
      ...figures,
    ];
  });
  return csvOf([
    ["finished", "board", "rules", "score", "seconds", "mode", "unit", "result", ...names],
    ...rows,
  ]);
}

/** Offers the player all of a game's results as a CSV file. Given only the game's id, it words scores by their units. */
export async function exportHistory(game: Manifest | string): Promise<void> {
  const [id, csv] =
    typeof game === "string"
      ? [game, historyCsv({}, await runStore.runs(game))]
      : [game.id, historyCsv(game, await runsOf(game))];
  download(`carom-${id}.csv`, csv, "text/csv");
}
