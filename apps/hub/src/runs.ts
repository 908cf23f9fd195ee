import type { Run } from "@carom/scoring";
import { runStore, useAnswer } from "@carom/shell";
import { GAMES } from "./games.ts";

const NONE: readonly Run[] = [];

async function loadRuns(): Promise<Run[]> {
  const runs = await Promise.all(GAMES.map(({ id }) => runStore.runs(id)));
  return runs.flat().toSorted((a, b) => a.finishedAt - b.finishedAt);
}

/** Every game's runs, oldest first. */
export const useRuns = (): readonly Run[] => useAnswer(loadRuns).value ?? NONE;
