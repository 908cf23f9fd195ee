// The saved games that can be continued.
import { storedNames } from "../local-storage.ts";
import { HEADER_PREFIX, readSave, type Save } from "./save-store.ts";
import { migrateSaves } from "./saves-v1.ts";

/** Finished runs whose result the storage refused. Their saves stay for the next visit, and are not listed in this one. */
export const unstoredRunIds = new Set<string>();

/** Every game's unfinished runs, the latest first. Any that a tab of the old version has saved are migrated first. */
export function listSaves(): Save[] {
  migrateSaves();
  const ids = storedNames(HEADER_PREFIX).map((name) => name.slice(HEADER_PREFIX.length));
  const saves = ids.flatMap((id) => (unstoredRunIds.has(id) ? [] : (readSave(id) ?? [])));
  return saves.toSorted((a, b) => b.savedAt - a.savedAt);
}
