import { flushOutbox } from "./api-client/flush-outbox.ts";
import { storeRunsAwaitingReload } from "./runs/runs-awaiting-reload.ts";
import { pruneSaves } from "./saves/prune-saves.ts";

/** Finishes what earlier visits and other tabs have left undone. It rejects if the storage can't be read. */
export async function recoverOnStartup(): Promise<void> {
  await storeRunsAwaitingReload();
  await Promise.all([flushOutbox(), pruneSaves()]);
}
