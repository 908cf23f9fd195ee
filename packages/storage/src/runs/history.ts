import type { GameScoring, Run } from "@carom/scoring";
import { recordDailyResults } from "./daily-attempts.ts";
import { runStore } from "./run-store-instance.ts";

/** A game, as far as its stored runs depend on it. A `Manifest` is one. */
export type ScoredGame = GameScoring & { id: string };

/** The migration is downloaded only if there is a run that needs it. */
const migrate = async (game: ScoredGame, run: Run): Promise<Run> =>
  (await import("./runs-v1.ts")).withModeAndUnit(game, run);

/** A game's runs, oldest first. Those of version 1 are migrated, and one that can't be is tried again next time. */
export async function loadRuns(game: ScoredGame): Promise<Run[]> {
  const runs = await runStore.runs(game.id);
  const migrated = await Promise.all(
    runs.map(async (run) => (run.unit ? run : migrate(game, run).catch(() => run))),
  );
  const changed = migrated.filter((run, k) => run !== runs[k]);
  // Version 1 didn't record which run was first at a daily.
  recordDailyResults(changed);
  void runStore.amend(changed);
  return migrated;
}
