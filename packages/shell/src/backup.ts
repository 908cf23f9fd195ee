import { parse, type Recording, unpackRecording } from "@carom/engine";
import * as v from "valibot";
import { identity, identitySchema } from "./boards/identity.ts";
import { readDocument, reasonOf } from "./document.ts";
import type { Manifest } from "./manifest.ts";
import { keyOf } from "./preference.ts";
import { fromPortable, portableRunSchema, toPortable } from "./run/portable.ts";
import { type Save, saveIn, saveSchema } from "./run/saves.ts";
import { runStore } from "./run/store.ts";

const FORMAT = "carom-backup";
const VERSION = 1;
export const MAX_BACKUP_MB = 300;

const backupSchema = v.object({
  runs: v.array(portableRunSchema),
  preferences: v.record(v.string(), v.object({ format: v.number(), value: v.unknown() })),
  belongings: v.record(v.string(), v.record(v.string(), v.string())),
});

type Games = readonly Pick<Manifest, "id" | "belongings">[];

/** Everything that this device keeps, as one JSON text. */
export async function writeBackup(games: Games): Promise<string> {
  const runs = (await runStore.all()).map(toPortable);
  const preferences: Record<string, unknown> = {};
  for (const key of Object.keys(localStorage)
    .filter((each) => each.startsWith(keyOf("")))
    .toSorted()) {
    const read = v.safeParse(
      v.pipe(v.string(), v.parseJson(), backupSchema.entries.preferences.value),
      localStorage.getItem(key),
    );
    if (read.success) preferences[key.slice(keyOf("").length)] = read.output;
  }
  const belongings: Record<string, Record<string, string>> = {};
  for (const game of games) if (game.belongings) belongings[game.id] = await (await game.belongings()).all();
  return JSON.stringify({ format: FORMAT, version: VERSION, runs, preferences, belongings });
}

function within<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${what} is damaged. ${reasonOf(cause)}`, { cause });
  }
}

/** How many things an import added, and how many gave way to this device's own. */
export interface Merged {
  added: number;
  /** Saved games whose slot holds another game, and a leaderboard key that differs. */
  clashes: number;
}

const isSameGame = (a: Recording, b: Recording): boolean =>
  a.seed === b.seed && JSON.stringify(a.setup) === JSON.stringify(b.setup);

async function wasFinished({ recording, savedAt }: Save): Promise<boolean> {
  for (const { id, finishedAt } of await runStore.runs(recording.game)) {
    const packed = finishedAt >= savedAt && (await runStore.recording(id));
    if (packed && isSameGame(unpackRecording(packed), recording)) return true;
  }
  return false;
}

/** What becomes of one of a backup's preferences. */
async function fateOf(name: string, value: unknown): Promise<keyof Merged | undefined> {
  const [kind, game, slot] = name.split(":");
  if (kind === "identity") {
    const [theirs, own] = [parse(identitySchema, value, "identity"), identity.get()];
    if (theirs && own) return theirs.key === own.key ? undefined : "clashes";
    if (theirs) return "added";
  }
  const theirs = kind === "saved" && parse(saveSchema, value, "save");
  if (!theirs) return localStorage.getItem(keyOf(name)) === null ? "added" : undefined;
  if (await wasFinished(theirs)) return undefined;
  const own = saveIn(game, slot).get();
  if (own && !isSameGame(own.recording, theirs.recording)) return "clashes";
  return !own || theirs.savedAt > own.savedAt ? "added" : undefined;
}

/** Adds what a backup has and this device lacks. All of it is checked first, so a damaged one changes nothing. */
export async function mergeBackup(text: string, games: Games): Promise<Merged> {
  const { runs, preferences, belongings } = parse(
    backupSchema,
    readDocument(text, FORMAT, VERSION),
    "backup",
  );
  const entries = runs.map((run) => within(`Run ${run.id}`, () => fromPortable(run)));
  for (const [name, { value }] of Object.entries(preferences)) {
    if (name.startsWith("saved:")) within(`The game “${name}”`, () => parse(saveSchema, value, "save"));
    if (name === "identity") within("The leaderboard key", () => parse(identitySchema, value, "identity"));
  }
  const merges: (() => Promise<number>)[] = [() => runStore.merge(entries)];
  for (const game of games) {
    const [keeper, texts] = [await game.belongings?.(), belongings[game.id] ?? {}];
    for (const [name, each] of Object.entries(texts)) within(`“${name}”`, () => keeper?.check(each));
    if (keeper) merges.push(() => keeper.merge(texts));
  }

  const merged: Merged = { added: 0, clashes: 0 };
  for (const merge of merges) merged.added += await merge();
  for (const [name, stored] of Object.entries(preferences)) {
    const fate = await fateOf(name, stored.value);
    if (fate === "added") localStorage.setItem(keyOf(name), JSON.stringify(stored));
    if (fate) merged[fate]++;
  }
  return merged;
}
