// Saves of version 1 had no id: each was one preference, `saved:<game>:<slot>`.
import { fingerprint, parse, type Recording, recordingSchema } from "@carom/engine";
import * as v from "valibot";
import { readStored, storedNames, writeStored } from "../local-storage.ts";
import { importSave, type Save } from "./save-store.ts";

export const V1_PREFIX = "saved:";
const CHALLENGE_SLOT = "challenge";

const v1Schema = v.nullable(
  v.object({ recording: recordingSchema, score: v.number(), practice: v.boolean(), savedAt: v.number() }),
);

/** An id that is the same at every point of one run, so that its saves and its finished recording can be matched. */
export const v1IdOf = ({ game, setup, seed, inputs }: Recording): string =>
  `v1-${fingerprint([game, setup, seed, inputs.at(0)])}`;

/** Undefined for an empty slot. Throws if the value is damaged. */
export function fromV1(name: string, value: unknown): Save | undefined {
  const old = parse(v1Schema, value, "save");
  if (!old) return undefined;
  const slot = name.split(":").slice(2).join(":");
  const { setup, seed } = old.recording;
  return {
    ...old,
    id: v1IdOf(old.recording),
    slot,
    ...(slot === CHALLENGE_SLOT && { challenge: { setup, seed } }),
  };
}

/** Moves the saves of version 1 into the present format. */
export function migrateSaves(): void {
  for (const name of storedNames(V1_PREFIX)) {
    const old = readStored(name, v1Schema);
    if (old === undefined) continue;
    const save = fromV1(name, old);
    // The old one goes first, since the storage may not have room for both.
    writeStored(name, undefined);
    if (!save) continue;
    let status = importSave(save);
    // A tab that runs the old version has made different moves. Both are kept, and only one can rank.
    if (status === "diverged") status = importSave({ ...save, id: `${save.id}-2`, practice: true });
    if (status === "refused") writeStored(name, old);
  }
}
