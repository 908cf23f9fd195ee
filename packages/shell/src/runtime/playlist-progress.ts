// How far a playlist has got. localStorage keeps an unfinished one, and the history entry a finished one's runs.
import { fingerprint } from "@carom/engine";
import { readStored, storedNames, writeStored } from "@carom/storage";
import * as v from "valibot";
import { readHistoryState, writeHistoryState } from "../navigation.ts";

/** An unfinished playlist is offered again for this long. After that it is a new sitting. */
const KEEP_MS = 6 * 3_600_000;

const runIdsSchema = v.array(v.string());
const progressSchema = v.object({ runIds: runIdsSchema, savedAt: v.number() });

const prefixOf = (game: string): string => `${game}:playlist:`;
/** It holds a hash of the setups, so that a playlist that has been edited starts over. */
const keyOf = (game: string, setups: readonly object[]): string => prefixOf(game) + fingerprint(setups);

function readUnfinished(key: string): string[] | undefined {
  const progress = readStored(key, progressSchema);
  return progress && Date.now() - progress.savedAt < KEEP_MS ? progress.runIds : undefined;
}

/** The ids of the playlist's finished runs, in order. */
export function readProgress(game: string, setups: readonly object[]): string[] {
  const key = keyOf(game, setups);
  return readHistoryState(key, runIdsSchema) ?? readUnfinished(key) ?? [];
}

export function writeProgress(game: string, setups: readonly object[], runIds: readonly string[]): void {
  const [key, isFinished] = [keyOf(game, setups), runIds.length >= setups.length];
  for (const other of storedNames(prefixOf(game))) if (!readUnfinished(other)) writeStored(other, undefined);
  writeHistoryState({ [key]: isFinished ? runIds : undefined });
  writeStored(key, runIds.length > 0 && !isFinished ? { runIds, savedAt: Date.now() } : undefined);
}
