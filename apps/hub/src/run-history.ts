import type { Run } from "@carom/scoring";
import { loadRuns, runStore } from "@carom/storage";
import { useAsync } from "@carom/ui";
import { GAMES } from "./games.ts";

export interface RunHistory {
  /** Every game's runs, oldest first. */
  runs: readonly Run[];
  /** The ids of the runs that still have a replay. */
  replayIds: ReadonlySet<string>;
}

async function loadRunHistory(): Promise<RunHistory> {
  const [replayIds, ...runs] = await Promise.all([runStore.recorded(), ...GAMES.map(loadRuns)]);
  return { replayIds, runs: runs.flat().toSorted((a, b) => a.finishedAt - b.finishedAt) };
}

/** The player's finished runs. Undefined while they are loading. */
export const useRunHistory = (): RunHistory | undefined => useAsync(loadRunHistory).value;
