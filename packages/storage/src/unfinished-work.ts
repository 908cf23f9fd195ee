import { storePendingRuns } from "./runs/pending-runs.ts";
import { endStaleSaves } from "./saves/stale-saves.ts";
import { flushOutbox } from "./server/flush-outbox.ts";

/** Finishes what earlier visits and other tabs have left undone. It rejects if the storage can't be read. */
export async function resumeUnfinishedWork(): Promise<void> {
  await storePendingRuns();
  await Promise.all([flushOutbox(), endStaleSaves()]);
}
