// Once a newer page has upgraded the database, an older one can't write to it. Its runs wait in localStorage.
import type { StoredRun } from "@carom/scoring/store";
import * as v from "valibot";
import { fromBase64 } from "../link.ts";
import { Preference } from "../preference.ts";
import { type PortableRun, portableRunSchema, toPortable } from "./portable.ts";
import { runStore } from "./store.ts";

export const HANDOVER = "handover";
const waiting = new Preference<PortableRun[]>(HANDOVER, v.array(portableRunSchema), []);

/** Leaves a run for the next page that is loaded. False if the storage refuses. */
export function handOver(entry: StoredRun): boolean {
  waiting.update((runs) => [...runs, toPortable(entry)]);
  return waiting.kept;
}

/** Stores the runs that were handed over. */
export async function takeOverRuns(): Promise<void> {
  for (const { recording = "", ...run } of waiting.get()) {
    if (await runStore.save(run, fromBase64(recording))) continue;
    waiting.update((runs) => runs.filter(({ id }) => id !== run.id));
  }
}
