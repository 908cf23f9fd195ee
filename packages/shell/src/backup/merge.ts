// Adds what a backup has and this device lacks, and says where the two differ.
import { fingerprint } from "@carom/engine";
import * as v from "valibot";
import { IDENTITY, type Identity, identitySchema, PUBLISHED_NAME } from "../boards/identity.ts";
import { OUTBOX, sendWaitingRuns } from "../boards/outbox.ts";
import { readStored, refreshPreferences, writeStored } from "../preference.ts";
import { attemptsSchema, FIRST_ATTEMPTS, noteAttempts, noteResults } from "../run/dailies.ts";
import { allSaves, endStaleSaves, hasResult } from "../run/save-list.ts";
import { adoptSave, ENDED, markEnded } from "../run/saves.ts";
import { runStore } from "../run/store.ts";
import { type Backup, type Games, readBackup } from "./file.ts";

/** How many things an import added, and how many gave way to this device's own. */
export interface Merged {
  added: number;
  /** Saved games that went another way here, and preferences that differ. */
  clashes: number;
}

/** A preference in which the backup differs. The device's own stays, unless the backup's is taken. */
export interface Difference {
  name: string;
  theirs: unknown;
  take(): void;
}

/** All that came of an import. */
export interface ImportReport {
  added: number;
  /** This device's unfinished games that are finished in the backup, and so now are here too. */
  finished: number;
  /** The backup's games that were played on or finished in another way here. A run ends once, so they are left out. */
  diverged: number;
  differences: Difference[];
}

const NO_ROOM = "The browser's storage is full or blocked. Make room, and import it again for the rest";
const idsSchema = v.fallback(v.array(v.string()), []);

function store(name: string, value: unknown): void {
  if (!writeStored(name, value)) throw new Error(NO_ROOM);
}

/** How many of a backup's results have the id of another result here. */
async function countOtherEndings({ runs }: Backup): Promise<number> {
  const games = [...new Set(runs.map(({ run }) => run.game))];
  const own = new Map(
    (await Promise.all(games.map((game) => runStore.runs(game)))).flat().map((run) => [run.id, run]),
  );
  return runs.filter(({ run }) => (own.get(run.id) ?? run).finishedAt !== run.finishedAt).length;
}

async function mergeSaves({ saves }: Backup, ended: string[], report: ImportReport): Promise<void> {
  report.finished = await endStaleSaves();
  const own = allSaves();
  for (const save of saves) {
    const fate = (await hasResult(save)) ? "known" : adoptSave(save);
    if (fate === "refused") throw new Error(NO_ROOM);
    if (fate !== "known") report[fate]++;
  }
  // A game that was given up elsewhere may go on here.
  markEnded(ended.filter((id) => !own.some((save) => save.id === id)));
}

/** Waiting runs go with their owner's key, so that none is published under another's name. */
function mergeIdentity(theirs: Identity, waiting: string[], report: ImportReport): void {
  const own = readStored(IDENTITY, identitySchema);
  const take = (): void => {
    const isSameKey = readStored(IDENTITY, identitySchema)?.key === theirs.key;
    store(OUTBOX, [...new Set([...(isSameKey ? (readStored(OUTBOX, idsSchema) ?? []) : []), ...waiting])]);
    // As if the server had this name: an old backup must not undo a later change of it.
    if (!isSameKey) store(PUBLISHED_NAME, theirs.agreed ? theirs.name : undefined);
    store(IDENTITY, theirs);
    refreshPreferences();
    void sendWaitingRuns();
  };
  const isSame = own?.key === theirs.key && own.name === theirs.name && own.agreed === theirs.agreed;
  if (own && !isSame) report.differences.push({ name: IDENTITY, theirs, take });
  else take();
  if (!own) report.added++;
}

function mergePreference(name: string, theirs: unknown, report: ImportReport): void {
  const own = readStored(name, v.unknown());
  const take = (): void => {
    store(name, theirs);
    refreshPreferences();
  };
  if (own === undefined) {
    take();
    report.added++;
  } else if (JSON.stringify(own) !== JSON.stringify(theirs)) report.differences.push({ name, theirs, take });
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
  const [player, own] = [v.parse(identitySchema, identity ?? null), readStored(IDENTITY, identitySchema)];
  if (player && own && player.key !== own.key)
    for (const { run } of backup.runs) run.owner ??= fingerprint(player.key);
  const report: ImportReport = {
    added: await runStore.merge(backup.runs),
    finished: 0,
    diverged: await countOtherEndings(backup),
    differences: [],
  };
  for (const game of games)
    report.added += (await (await game.belongings?.())?.merge(backup.belongings[game.id] ?? {})) ?? 0;
  await mergeSaves(backup, v.parse(idsSchema, ended), report);
  if (v.is(attemptsSchema, attempts)) noteAttempts(attempts);
  noteResults(backup.runs.map(({ run }) => run));
  if (player) mergeIdentity(player, v.parse(idsSchema, outbox), report);
  for (const [name, value] of Object.entries(settings)) mergePreference(name, value, report);
  return report;
}

/** `importBackup` for a caller that wants only the counts. */
export async function mergeBackup(text: string, games: Games): Promise<Merged> {
  const { added, diverged, differences } = await importBackup(text, games);
  return { added, clashes: diverged + differences.length };
}
