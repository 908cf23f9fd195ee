// The backup's format. Version 1 had its saves among the preferences.
import { parse } from "@carom/engine";
import type { StoredRun } from "@carom/scoring/store";
import * as v from "valibot";
import { IDENTITY, identitySchema } from "../boards/identity.ts";
import { readDocument, reasonOf } from "../document.ts";
import type { Manifest } from "../manifest.ts";
import { PREFERENCE_FORMAT, readStored, storedNames } from "../preference.ts";
import { HANDOVER } from "../run/handover.ts";
import { fromPortable, portableRunSchema, toPortable } from "../run/portable.ts";
import { allSaves } from "../run/save-list.ts";
import { HEADER_PREFIX, PAGE_PREFIX, type Save, saveSchema } from "../run/saves.ts";
import { fromV1, V1_PREFIX } from "../run/saves-v1.ts";
import { runStore } from "../run/store.ts";

const FORMAT = "carom-backup";
const VERSION = 2;
export const MAX_BACKUP_MB = 300;

const runsSchema = v.array(portableRunSchema);
const backupSchema = v.object({
  runs: runsSchema,
  saves: v.optional(v.array(saveSchema), []),
  preferences: v.record(v.string(), v.object({ format: v.literal(PREFERENCE_FORMAT), value: v.unknown() })),
  belongings: v.record(v.string(), v.record(v.string(), v.string())),
});

export type Games = readonly Pick<Manifest, "id" | "belongings">[];

/** A backup that has been checked, as the present version has it. */
export interface Backup {
  runs: StoredRun[];
  saves: Save[];
  /** The values, by name. */
  preferences: Record<string, unknown>;
  belongings: Record<string, Record<string, string>>;
}

const isPartOfSave = (name: string): boolean =>
  [HEADER_PREFIX, PAGE_PREFIX].some((start) => name.startsWith(start));

/** Everything that this device keeps, as one JSON text. */
export async function writeBackup(games: Games): Promise<string> {
  const [runs, saves] = [(await runStore.all()).map(toPortable), allSaves()];
  const preferences: Record<string, unknown> = {};
  for (const name of storedNames().filter((each) => !isPartOfSave(each))) {
    const value = readStored(name, v.unknown());
    if (value !== undefined) preferences[name] = { format: PREFERENCE_FORMAT, value };
  }
  const belongings: Backup["belongings"] = {};
  for (const game of games) if (game.belongings) belongings[game.id] = await (await game.belongings()).all();
  return JSON.stringify({ format: FORMAT, version: VERSION, runs, saves, preferences, belongings });
}

function within<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${what} is damaged. ${reasonOf(cause)}`, { cause });
  }
}

/** The reverse of `writeBackup`. It throws, saying why, unless all of it is sound. */
export async function readBackup(text: string, games: Games): Promise<Backup> {
  const file = parse(backupSchema, readDocument(text, FORMAT, VERSION, 1), "backup");
  const { runs, saves, belongings } = file;
  const preferences: Backup["preferences"] = {};
  for (const [name, { value }] of Object.entries(file.preferences)) {
    if (name.startsWith(V1_PREFIX)) {
      const save = within(`The game “${name}”`, () => fromV1(name, value));
      if (save) saves.push(save);
    } else if (name === HANDOVER) runs.push(...parse(runsSchema, value, "backup"));
    else if (value !== null && !isPartOfSave(name)) preferences[name] = value;
  }
  within("The leaderboard name or key", () =>
    parse(identitySchema, preferences[IDENTITY] ?? null, "identity"),
  );
  for (const game of games) {
    const keeper = await game.belongings?.();
    for (const [name, each] of Object.entries(belongings[game.id] ?? {}))
      within(`“${name}”`, () => keeper?.check(each));
  }
  return {
    runs: runs.map((run) => within(`Run ${run.id}`, () => fromPortable(run))),
    saves,
    preferences,
    belongings,
  };
}
