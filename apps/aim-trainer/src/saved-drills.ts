// The custom drills that the player has saved. Each is stored by itself, so that backups and tabs merge them by name.
import { readStored, storedNames, writeStored } from "@carom/storage";
import * as v from "valibot";
import { SAVED_DRILL_PREFIX } from "./custom-board-name.ts";
import { type CustomSetup, createSetupSchema } from "./rules/setup.ts";

export type NamedDrill = Omit<CustomSetup, "device"> & { name: string };

const keyOf = (name: string): string => SAVED_DRILL_PREFIX + name.toLowerCase();

/** A setup without its device, if it is a custom drill with a name. */
export function namedDrillOf(value: unknown): NamedDrill | undefined {
  const { success, output: setup } = v.safeParse(createSetupSchema(), value);
  if (!success || setup.mode !== "custom" || setup.name === undefined) return undefined;
  const { mode, size, count, speed, lifetime, length, room, name } = setup;
  return { mode, size, count, speed, lifetime, length, room, name };
}

export const readDrill = (name: string): NamedDrill | undefined =>
  namedDrillOf(readStored(keyOf(name), v.unknown()));

/** In the order of their names. */
export const listDrills = (): NamedDrill[] =>
  storedNames(SAVED_DRILL_PREFIX).flatMap((key) => readDrill(key.slice(SAVED_DRILL_PREFIX.length)) ?? []);

/** False if the storage is full or blocked. */
export const saveDrill = (drill: NamedDrill): boolean => writeStored(keyOf(drill.name), drill);

export const deleteDrill = (name: string): void => void writeStored(keyOf(name), undefined);
