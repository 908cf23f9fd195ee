// Removes saves that should no longer be offered.

import { unpackRecording } from "@carom/engine";
import { runStore } from "../runs/run-store-instance.ts";
import { listSaves } from "./save-list.ts";
import { deleteSave, type Save } from "./save-store.ts";
import { v1IdOf } from "./saves-v1.ts";

/** A save with no moves is kept this long. */
const UNPLAYED_MS = 7 * 86_400_000;

/** A result of version 1 has another id than its save, and is known by its recording. */
export async function hasResult({ id, recording }: Save): Promise<boolean> {
  const runs = await runStore.runs(recording.game);
  if (runs.some((run) => run.id === id)) return true;
  if (id !== v1IdOf(recording)) return false;
  for (const run of runs) {
    const packed = await runStore.recording(run.id);
    if (packed && v1IdOf(unpackRecording(packed)) === id) return true;
  }
  return false;
}

/** Removes saves that already have a result, from a backup or an old tab, and old saves with no moves. Counts the former. */
export async function pruneSaves(): Promise<number> {
  let finished = 0;
  for (const save of listSaves()) {
    const isFinished = await hasResult(save);
    const isUnplayed = save.recording.inputs.length === 0 && Date.now() - save.savedAt > UNPLAYED_MS;
    if (isFinished || isUnplayed) deleteSave(save.id);
    finished += Number(isFinished);
  }
  return finished;
}
