import { sendWaitingRuns } from "./boards/outbox.ts";
import { takeOverRuns } from "./run/handover.ts";
import { endStaleSaves } from "./run/save-list.ts";

/** Finishes what earlier visits and other tabs have left undone. It rejects if the storage can't be read. */
export async function handleLeftovers(): Promise<void> {
  await takeOverRuns();
  await Promise.all([sendWaitingRuns(), endStaleSaves()]);
}
