// The backup's format. Version 1 had its saves among the preferences, and version 2 had no online matches.
import { parse } from "@carom/engine";
import type { StoredRun } from "@carom/scoring/store";
import * as v from "valibot";
import { m } from "#messages";
import { IDENTITY, identitySchema } from "../api-client/player-identity.ts";
import { errorMessageOf } from "../error-message.ts";
import { fromBase64 } from "../files/base64.ts";
import { readDocument } from "../files/read-file.ts";
import { ENVELOPE_VERSION, readStored, storedNames } from "../local-storage.ts";
import { onlineMatchSchema } from "../online/match-schema.ts";
import { ONLINE_IDENTITY, onlineIdentitySchema } from "../online/online-identity.ts";
import { unpackRecordings } from "../runs/packed-recordings.ts";
import { runStore } from "../runs/run-store-instance.ts";
import { RUNS_AWAITING_RELOAD } from "../runs/runs-awaiting-reload.ts";
import { SERIALIZED_RUN_FIELDS, type SerializedRun, serializeRun } from "../runs/serialized-run.ts";
import { listSaves } from "../saves/save-list.ts";
import { HEADER_PREFIX, PAGE_PREFIX, type Save, saveSchema } from "../saves/save-store.ts";
import { fromV1, V1_PREFIX } from "../saves/saves-v1.ts";

const FORMAT = "carom-backup";
const VERSION = 3;
/** The largest backup file that is opened. */
export const MAX_BACKUP_MB = 300;

const runsSchema = v.array(
  v.pipe(
    v.object({ ...SERIALIZED_RUN_FIELDS, match: v.optional(onlineMatchSchema) }),
    v.check(({ match, board }) => !match || board === undefined, "An online match can't be ranked"),
  ),
);
const backupSchema = v.object({
  runs: runsSchema,
  saves: v.optional(v.array(saveSchema), []),
  preferences: v.record(v.string(), v.object({ format: v.literal(ENVELOPE_VERSION), value: v.unknown() })),
  belongings: v.record(v.string(), v.record(v.string(), v.string())),
});

/** What a game stores by itself, such as the sandbox's scenes: texts by name, so that a backup can hold them. */
export interface GameData {
  all(): Promise<Record<string, string>>;
  /** Throws if a text is not valid. */
  check(text: string): void;
  /** Adds the texts that are not there yet, and resolves to their number. */
  merge(texts: Record<string, string>): Promise<number>;
}

/** The games whose own data a backup covers. */
export type Games = readonly { id: string; belongings?: () => Promise<GameData> }[];

/** A validated backup, migrated to the current version. */
export interface Backup {
  runs: StoredRun[];
  saves: Save[];
  /** The values, by name. */
  preferences: Record<string, unknown>;
  /** Each game's `GameData`, by game id. */
  belongings: Record<string, Record<string, string>>;
}

const isPartOfSave = (name: string): boolean =>
  [HEADER_PREFIX, PAGE_PREFIX].some((start) => name.startsWith(start));

/** Everything that this device keeps, as one JSON text. */
export async function writeBackup(games: Games): Promise<string> {
  const [runs, saves] = [(await runStore.all()).map(serializeRun), listSaves()];
  const preferences: Record<string, unknown> = {};
  for (const name of storedNames().filter((each) => !isPartOfSave(each))) {
    const value = readStored(name, v.unknown());
    if (value !== undefined) preferences[name] = { format: ENVELOPE_VERSION, value };
  }
  const belongings: Backup["belongings"] = {};
  for (const game of games) if (game.belongings) belongings[game.id] = await (await game.belongings()).all();
  return JSON.stringify({ format: FORMAT, version: VERSION, runs, saves, preferences, belongings });
}

/** Throws if the recording is damaged. */
function deserializeRun({ recording: base64, ...run }: SerializedRun): StoredRun {
  const recording = base64 === undefined ? undefined : fromBase64(base64);
  if (recording) unpackRecordings(recording);
  return { run, recording };
}

/** Runs `read`, and rethrows its error with a message that names the damaged part. */
function readPart<T>(read: () => T, describe: (reason: string) => string): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(describe(errorMessageOf(cause)), { cause });
  }
}

/** The reverse of `writeBackup`. Throws if any part of it is damaged. */
export async function readBackup(text: string, games: Games): Promise<Backup> {
  const file = parse(backupSchema, readDocument(text, FORMAT, VERSION, 1), "backup");
  const { runs, saves, belongings } = file;
  const preferences: Backup["preferences"] = {};
  for (const [name, { value }] of Object.entries(file.preferences)) {
    if (name.startsWith(V1_PREFIX)) {
      const save = readPart(
        () => fromV1(name, value),
        (reason) => m.backup_damaged_save({ name, reason }),
      );
      if (save) saves.push(save);
    } else if (name === RUNS_AWAITING_RELOAD) runs.push(...parse(runsSchema, value, "backup"));
    else if (value !== null && !isPartOfSave(name)) preferences[name] = value;
  }
  readPart(
    () => parse(identitySchema, preferences[IDENTITY] ?? null, "identity"),
    (reason) => m.backup_damaged_identity({ reason }),
  );
  readPart(
    () => parse(onlineIdentitySchema, preferences[ONLINE_IDENTITY] ?? null, "identity"),
    (reason) => m.backup_damaged_online_identity({ reason }),
  );
  for (const game of games) {
    const data = await game.belongings?.();
    for (const [name, each] of Object.entries(belongings[game.id] ?? {}))
      readPart(
        () => data?.check(each),
        (reason) => m.backup_damaged_item({ name, reason }),
      );
  }
  return {
    runs: runs.map((run) =>
      readPart(
        () => deserializeRun(run),
        (reason) => m.backup_damaged_run({ id: run.id, reason }),
      ),
    ),
    saves,
    preferences,
    belongings,
  };
}
