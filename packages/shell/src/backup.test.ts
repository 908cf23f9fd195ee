// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { packRecording } from "@carom/engine";
import { beforeEach, expect, test } from "vitest";
import { identity, mergeBackup, runStore, setIdentity, writeBackup } from "./index.ts";
import { saveIn } from "./run/saves.ts";

const slot = () => saveIn("darts", "501");
const game = (seed: number, savedAt: number) => ({
  recording: { game: "darts", version: 1, setup: {}, seed, inputs: [], endedAt: 0 },
  score: 0,
  practice: false,
  savedAt,
});

beforeEach(() => localStorage.clear());

test.each([
  ["an empty slot", null, 20, { added: 1, clashes: 0 }],
  ["an earlier state of it", game(1, 10), 20, { added: 1, clashes: 0 }],
  ["a later state of it", game(1, 30), 30, { added: 0, clashes: 0 }],
  ["another game", game(2, 10), 10, { added: 0, clashes: 1 }],
])("a saved game is imported over %s", async (_, own, savedAt, merged) => {
  slot().set(game(1, 20));
  const backup = await writeBackup([]);
  slot().set(own);
  expect(await mergeBackup(backup, [])).toEqual(merged);
  expect(slot().get()?.savedAt).toBe(savedAt);
});

test("a saved game that has been finished since does not come back", async () => {
  const save = game(3, 20);
  slot().set(save);
  const backup = await writeBackup([]);
  slot().set(null);
  const run = { id: "done", game: "darts", version: 1, score: 5, durationMs: 9, finishedAt: 25 };
  await runStore.save(run, packRecording(save.recording));
  expect(await mergeBackup(backup, [])).toEqual({ added: 0, clashes: 0 });
  expect(slot().get()).toBeNull();
});

test("another key is left out, and a damaged one refuses the backup", async () => {
  setIdentity("Zoë", true);
  const [backup, { key }] = [await writeBackup([]), identity.get()!];
  expect(await mergeBackup(backup.replace(key, "a".repeat(32)), [])).toEqual({ added: 0, clashes: 1 });
  await expect(mergeBackup(backup.replace(key, "a"), [])).rejects.toThrow(/key is damaged.*32 hex digits/);
});

test("a daily whose day the streak could not read refuses the backup", async () => {
  const run = { id: "daily", game: "darts", version: 1, score: 5, durationMs: 9, finishedAt: 25 };
  await runStore.save({ ...run, day: "2026-01-31" }, packRecording(game(4, 20).recording));
  const backup = (await writeBackup([])).replace("2026-01-31", "31/01/2026");
  await expect(mergeBackup(backup, [])).rejects.toThrow(/day.*31\/01\/2026/);
});
