import type { Run } from "@carom/scoring";
import { download, loadRuns, runStore, toCsv } from "@carom/storage";
import type { Manifest } from "../manifest.ts";
import { describeScore } from "./score-text.ts";

/** The headers are part of the file's format, and are not translated. */
export function historyCsv(
  game: Pick<Manifest, "modes" | "boards" | "formatScore">,
  runs: readonly Run[],
): string {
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
  return toCsv([
    ["finished", "board", "rules", "score", "seconds", "mode", "unit", "result", ...names],
    ...rows,
  ]);
}

/** Downloads all of a game's results as a CSV file. Given only the game's id, it formats scores by their units alone. */
export async function exportHistory(game: Manifest | string): Promise<void> {
  const [id, csv] =
    typeof game === "string"
      ? [game, historyCsv({}, await runStore.runs(game))]
      : [game.id, historyCsv(game, await loadRuns(game))];
  download(`carom-${id}.csv`, csv, "text/csv");
}
