// The player's own routines. Each is stored by itself, so that backups and tabs merge them by id.
import { readStored, storedNames, writeStored } from "@carom/storage";
import { type Routine, routineSchema } from "./routine.ts";

const PREFIX = "aim-trainer:routine:";

export const readRoutine = (id: string): Routine | undefined => readStored(PREFIX + id, routineSchema);

/** Ids and routines, in the order of their names. */
export function listRoutines(): [string, Routine][] {
  const entries = storedNames(PREFIX).flatMap((key): [string, Routine][] => {
    const id = key.slice(PREFIX.length);
    const routine = readRoutine(id);
    return routine ? [[id, routine]] : [];
  });
  return entries.toSorted(([, a], [, b]) => a.name.localeCompare(b.name));
}

/** False if the storage is full or blocked. */
export const saveRoutine = (id: string, routine: Routine): boolean => writeStored(PREFIX + id, routine);

export const deleteRoutine = (id: string): void => void writeStored(PREFIX + id, undefined);
