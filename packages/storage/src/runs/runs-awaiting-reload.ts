// Once a newer page has upgraded the database, an older one can't write to it. Its runs wait in localStorage.
import type { StoredRun } from "@carom/scoring/store";
import * as v from "valibot";
import { fromBase64 } from "../files/base64.ts";
import { Preference } from "../preference.ts";
import { runStore } from "./run-store-instance.ts";
import { type SerializedRun, serializedRunSchema, serializeRun } from "./serialized-run.ts";

export const RUNS_AWAITING_RELOAD = "handover";
const pending = new Preference<SerializedRun[]>(RUNS_AWAITING_RELOAD, v.array(serializedRunSchema), []);

/** Leaves a run for the next page that is loaded. False if the storage refuses. */
export function keepRunUntilReload(entry: StoredRun): boolean {
  pending.update((runs) => [...runs, serializeRun(entry)]);
  return pending.kept;
}

/** Moves those runs into the database. */
export async function storeRunsAwaitingReload(): Promise<void> {
  for (const { recording = "", ...run } of pending.get()) {
    if (await runStore.save(run, fromBase64(recording))) continue;
    pending.update((runs) => runs.filter(({ id }) => id !== run.id));
  }
}
