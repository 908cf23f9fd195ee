import type { Run } from "@carom/scoring";
import { loadRuns, runStore } from "@carom/storage";
import { useAsync } from "@carom/ui";
import { GAMES } from "./games.ts";

export interface History {
  /** Every game's runs, oldest first. */
  runs: readonly Run[];
  /** The ids of those that can be watched. */
  recorded: ReadonlySet<string>;
}

async function loadHistory(): Promise<History> {
  const [recorded, ...runs] = await Promise.all([runStore.recorded(), ...GAMES.map(loadRuns)]);
  return { recorded, runs: runs.flat().toSorted((a, b) => a.finishedAt - b.finishedAt) };
}

/** Undefined while it is being read. */
export const useHistory = (): History | undefined => useAsync(loadHistory).value;
