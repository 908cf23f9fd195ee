import { modeOf, unpackRecording } from "@carom/engine";
import { findBoard, type GameScoring, type Run, unitOfMode } from "@carom/scoring";
import { recordDailyResults } from "./daily-attempts.ts";
import { runStore } from "./run-store.ts";

/** A game, as far as its stored runs depend on it. A `Manifest` is one. */
export type ScoredGame = GameScoring & { id: string };

/** Runs of version 1 have no mode or unit. The mode is taken from the run's board, or else from its recording. */
async function withModeAndUnit(game: ScoredGame, run: Run): Promise<Run> {
  let mode = findBoard(game, run.board)?.mode;
  if (mode === undefined) {
    const packed = await runStore.recording(run.id);
    mode = packed && modeOf(unpackRecording(packed).setup);
  }
  return { ...run, mode, unit: unitOfMode(game, mode) };
}

/** A game's runs, oldest first. Those of version 1 are migrated, and one that can't be is tried again next time. */
export async function loadRuns(game: ScoredGame): Promise<Run[]> {
  const runs = await runStore.runs(game.id);
  const migrated = await Promise.all(
    runs.map(async (run) => (run.unit ? run : withModeAndUnit(game, run).catch(() => run))),
  );
  const changed = migrated.filter((run, k) => run !== runs[k]);
  // Version 1 didn't record which run was first at a daily.
  recordDailyResults(changed);
  void runStore.amend(changed);
  return migrated;
}
