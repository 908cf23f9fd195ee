import { parse, unpackRecording } from "@carom/engine";
import * as v from "valibot";
import { readDocument, reasonOf } from "./document.ts";
import { fromBase64, toBase64 } from "./link.ts";
import type { Manifest } from "./manifest.ts";
import { keyOf } from "./preference.ts";
import { saveSchema } from "./run/saves.ts";
import { runStore } from "./run/store.ts";

const FORMAT = "carom-backup";
const VERSION = 1;
export const MAX_BACKUP_MB = 300;

const finite = v.pipe(v.number(), v.finite());
const runSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  game: v.string(),
  version: finite,
  board: v.optional(v.pipe(v.string(), v.nonEmpty())),
  day: v.optional(v.string()),
  score: finite,
  lowerIsBetter: v.optional(v.boolean()),
  winner: v.optional(finite),
  stats: v.optional(v.record(v.string(), finite)),
  durationMs: finite,
  finishedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(1e14)),
  recording: v.optional(v.string()),
});
const backupSchema = v.object({
  runs: v.array(runSchema),
  preferences: v.record(v.string(), v.object({ format: v.number(), value: v.unknown() })),
  belongings: v.record(v.string(), v.record(v.string(), v.string())),
});

type Games = readonly Pick<Manifest, "id" | "belongings">[];

/** Everything that this device keeps, as one JSON text. */
export async function writeBackup(games: Games): Promise<string> {
  const runs = (await runStore.all()).map(({ run, recording }) => ({
    ...run,
    recording: recording && toBase64(recording),
  }));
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

/**
 * Adds what a backup has and this device lacks, and resolves to how many things that was. All of it is checked
 * first, so a damaged one changes nothing.
 */
export async function mergeBackup(text: string, games: Games): Promise<number> {
  const { runs, preferences, belongings } = parse(
    backupSchema,
    readDocument(text, FORMAT, VERSION),
    "backup",
  );
  const entries = runs.map(({ recording: base64, ...run }) =>
    within(`Run ${run.id}`, () => {
      const recording = base64 === undefined ? undefined : fromBase64(base64);
      if (recording) unpackRecording(recording);
      return { run, recording };
    }),
  );
  for (const [name, { value }] of Object.entries(preferences))
    if (name.startsWith("saved:")) within(`The game “${name}”`, () => parse(saveSchema, value, "save"));
  const merges: (() => Promise<number>)[] = [() => runStore.merge(entries)];
  for (const game of games) {
    const [keeper, texts] = [await game.belongings?.(), belongings[game.id] ?? {}];
    for (const [name, each] of Object.entries(texts)) within(`“${name}”`, () => keeper?.check(each));
    if (keeper) merges.push(() => keeper.merge(texts));
  }

  let added = 0;
  for (const merge of merges) added += await merge();
  for (const [name, stored] of Object.entries(preferences)) {
    const here = localStorage.getItem(keyOf(name));
    // An empty slot gives way too.
    if (here !== null && !(here.endsWith('"value":null}') && stored.value !== null)) continue;
    localStorage.setItem(keyOf(name), JSON.stringify(stored));
    added++;
  }
  return added;
}
