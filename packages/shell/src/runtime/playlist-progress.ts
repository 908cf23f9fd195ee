// How far a playlist has got. The history entry keeps that for a reload, and localStorage for a later visit.
import { fingerprint } from "@carom/engine";
import { readStored, writeStored } from "@carom/storage";
import * as v from "valibot";
import { readHistoryState, writeHistoryState } from "../navigation.ts";

/** An unfinished playlist is offered again for this long. After that it is a new sitting. */
const KEEP_MS = 6 * 3_600_000;

/** `playlist` is a hash of the setups, so that a playlist that has been edited starts over. */
const progressSchema = v.object({ playlist: v.string(), runIds: v.array(v.string()), savedAt: v.number() });

const keyOf = (game: string): string => `${game}:playlist`;

/** The ids of the playlist's finished runs, in order. */
export function readProgress(game: string, setups: readonly object[]): string[] {
  const stored = readStored(keyOf(game), progressSchema);
  const known = [
    readHistoryState(keyOf(game), progressSchema),
    stored && Date.now() - stored.savedAt < KEEP_MS ? stored : undefined,
  ];
  return known.find((progress) => progress?.playlist === fingerprint(setups))?.runIds ?? [];
}

export function writeProgress(game: string, setups: readonly object[], runIds: readonly string[]): void {
  const progress = { playlist: fingerprint(setups), runIds, savedAt: Date.now() };
  writeHistoryState({ [keyOf(game)]: progress });
  writeStored(keyOf(game), runIds.length > 0 && runIds.length < setups.length ? progress : undefined);
}
