// Adds what a backup has and this device lacks, and says where the two differ.
import { fingerprint } from "@carom/engine";
import * as v from "valibot";
import { m } from "#messages";
import { flushOutbox } from "../api-client/flush-outbox.ts";
import { OUTBOX } from "../api-client/outbox.ts";
import { IDENTITY, type Identity, identitySchema, PUBLISHED_NAME } from "../api-client/player-identity.ts";
import { readStored, writeStored } from "../local-storage.ts";
import { ONLINE_IDENTITY } from "../online/online-identity.ts";
import { refreshPreferences } from "../preference.ts";
import {
  attemptsSchema,
  FIRST_ATTEMPTS,
  recordDailyResults,
  recordFirstAttempts,
} from "../runs/daily-attempts.ts";
import { runStore } from "../runs/run-store-instance.ts";
import { hasResult, pruneSaves } from "../saves/prune-saves.ts";
import { listSaves } from "../saves/save-list.ts";
import { ENDED, importSave, markEnded } from "../saves/save-store.ts";
import { type Backup, type Games, readBackup } from "./backup-file.ts";

/** A preference that has another value in the backup. This device's value stays unless `accept` is called. */
export interface PreferenceConflict {
  name: string;
  backupValue: unknown;
  accept(): void;
}

/** What an import did. */
export interface ImportReport {
  added: number;
  /** How many of this device's saved games were replaced by their result from the backup. */
  finished: number;
  /** The backup's games that were played on or finished in another way here. A run ends once, so they are left out. */
  diverged: number;
  conflicts: PreferenceConflict[];
}

const idsSchema = v.fallback(v.array(v.string()), []);

function store(name: string, value: unknown): void {
  if (!writeStored(name, value)) throw new Error(m.backup_no_room());
}

/** Counts the backup's results whose id belongs to a different result on this device. */
async function countConflictingResults({ runs }: Backup): Promise<number> {
  const games = [...new Set(runs.map(({ run }) => run.game))];
  const own = new Map(
    (await Promise.all(games.map((game) => runStore.runs(game)))).flat().map((run) => [run.id, run]),
  );
  return runs.filter(({ run }) => (own.get(run.id) ?? run).finishedAt !== run.finishedAt).length;
}

async function mergeSaves({ saves }: Backup, ended: string[], report: ImportReport): Promise<void> {
  report.finished = await pruneSaves();
  const own = listSaves();
  for (const save of saves) {
    const status = (await hasResult(save)) ? "known" : importSave(save);
    if (status === "refused") throw new Error(m.backup_no_room());
    if (status !== "known") report[status]++;
  }
  // A game that was given up elsewhere may go on here.
  markEnded(ended.filter((id) => !own.some((save) => save.id === id)));
}

/** Waiting runs go with their owner's key, so that none is published under another's name. */
function mergeIdentity(backupValue: Identity, waiting: string[], report: ImportReport): void {
  const own = readStored(IDENTITY, identitySchema);
  const accept = (): void => {
    const isSameKey = readStored(IDENTITY, identitySchema)?.key === backupValue.key;
    store(OUTBOX, [...new Set([...(isSameKey ? (readStored(OUTBOX, idsSchema) ?? []) : []), ...waiting])]);
    // Marks the name as already published, so that an old backup does not undo a later rename on the server.
    if (!isSameKey) store(PUBLISHED_NAME, backupValue.agreed ? backupValue.name : undefined);
    store(IDENTITY, backupValue);
    refreshPreferences();
    void flushOutbox();
  };
  const isSame =
    own?.key === backupValue.key && own.name === backupValue.name && own.agreed === backupValue.agreed;
  if (own && !isSame) report.conflicts.push({ name: IDENTITY, backupValue, accept });
  else accept();
  if (!own) report.added++;
}

/** With `asksFirst`, the value is not taken unasked even if this device has none. */
function mergePreference(name: string, backupValue: unknown, report: ImportReport, asksFirst: boolean): void {
  const own = readStored(name, v.unknown());
  const accept = (): void => {
    store(name, backupValue);
    refreshPreferences();
  };
  if (own === undefined && !asksFirst) {
    accept();
    report.added++;
  } else if (JSON.stringify(own) !== JSON.stringify(backupValue))
    report.conflicts.push({ name, backupValue, accept });
}

/** Imports a backup. All of it is checked first, so a damaged one changes nothing. */
export async function importBackup(text: string, games: Games): Promise<ImportReport> {
  const backup = await readBackup(text, games);
  const {
    [IDENTITY]: identity,
    [OUTBOX]: outbox,
    [PUBLISHED_NAME]: _,
    [ENDED]: ended,
    [FIRST_ATTEMPTS]: attempts,
    ...settings
  } = backup.preferences;
  const player = v.parse(identitySchema, identity ?? null);
  const own = readStored(IDENTITY, identitySchema);
  const isAnotherPlayer = player !== null && !!own && player.key !== own.key;
  if (isAnotherPlayer) for (const { run } of backup.runs) run.owner ??= fingerprint(player.key);
  const report: ImportReport = {
    added: await runStore.merge(backup.runs),
    finished: 0,
    diverged: await countConflictingResults(backup),
    conflicts: [],
  };
  for (const game of games)
    report.added += (await (await game.belongings?.())?.merge(backup.belongings[game.id] ?? {})) ?? 0;
  await mergeSaves(backup, v.parse(idsSchema, ended), report);
  if (v.is(attemptsSchema, attempts)) recordFirstAttempts(attempts);
  recordDailyResults(backup.runs.map(({ run }) => run));
  if (player) mergeIdentity(player, v.parse(idsSchema, outbox), report);
  // Two people with one key for rooms would take each other's seat.
  for (const [name, value] of Object.entries(settings))
    mergePreference(name, value, report, isAnotherPlayer && name === ONLINE_IDENTITY);
  return report;
}
