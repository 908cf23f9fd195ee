// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { Blob } from "node:buffer";
import { packRecording } from "@carom/engine";
import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { canSendRun, outbox } from "../api-client/outbox.ts";
import { identity, publishedName } from "../api-client/player-identity.ts";
import { setIdentity } from "../api-client/set-player-identity.ts";
import { readFile } from "../files/read-file.ts";
import { writeStored } from "../local-storage.ts";
import { Preference, refreshPreferences } from "../preference.ts";
import { runStore } from "../runs/run-store-instance.ts";
import { listSaves } from "../saves/save-list.ts";
import { deleteSave, importSave } from "../saves/save-store.ts";
import { writeBackup } from "./backup-file.ts";
import { importBackup } from "./import-backup.ts";

const theme = new Preference("theme", v.string(), "system");
let games = 0;
const recordingOf = (seed: number, commands: number[]) => ({
  game: "darts",
  version: 1,
  setup: {},
  seed,
  endedAt: commands.length,
  inputs: commands.map((command, at) => ({ at, seat: 0, command })),
});
const saveOf = (id: string, commands: number[]) => ({
  id,
  slot: "501",
  score: 0,
  practice: false,
  savedAt: 20,
  recording: recordingOf(1, commands),
});
const runOf = (id: string) => ({ id, game: "darts", version: 1, score: 5, durationMs: 9, finishedAt: 25 });
const commandsSaved = () =>
  listSaves().map(({ recording }) => recording.inputs.map(({ command }) => command));

function clear() {
  localStorage.clear();
  refreshPreferences();
}

/** The backup of another device. */
async function backupAfter(work: () => unknown) {
  await work();
  const text = await writeBackup([]);
  clear();
  return text;
}

beforeEach(() => {
  clear();
  vi.stubGlobal("fetch", async () => Response.json({ server: false }));
});

test.each([
  ["no save", undefined, [1, 2], { added: 1, diverged: 0 }],
  ["an earlier state of it", [1], [1, 2], { added: 1, diverged: 0 }],
  ["a later state of it", [1, 2, 3], [1, 2, 3], { added: 0, diverged: 0 }],
  ["a state that went another way", [1, 9, 9], [1, 9, 9], { added: 0, diverged: 1 }],
])("a saved game is imported over %s", async (_, own, kept, merged) => {
  const backup = await backupAfter(() => importSave(saveOf("a", [1, 2])));
  if (own) importSave(saveOf("a", own));
  expect(await importBackup(backup, [])).toMatchObject(merged);
  expect(commandsSaved()).toEqual([kept]);
});

test("another game of the same mode is kept beside the device's own", async () => {
  const backup = await backupAfter(() => importSave(saveOf("a", [1])));
  importSave(saveOf("b", [2]));
  await importBackup(backup, []);
  expect(commandsSaved()).toHaveLength(2);
});

test.each(["finished", "given up"])("a game that has been %s since does not come back", async (end) => {
  const save = saveOf(`game-${++games}`, [1]);
  const backup = await backupAfter(() => importSave(save));
  if (end === "finished") await runStore.save(runOf(save.id), packRecording(save.recording));
  else deleteSave(save.id);
  await importBackup(backup, []);
  expect(listSaves()).toEqual([]);
});

test.each([1, 2])(
  "an open game of version %d that is finished in the backup is finished here",
  async (version) => {
    const id = `game-${++games}`;
    const backup = await backupAfter(() => runStore.save(runOf(id), packRecording(recordingOf(77, [1, 2]))));
    await runStore.remove(id);
    if (version === 2) importSave(saveOf(id, [1]));
    else
      writeStored("saved:darts:501", {
        recording: recordingOf(77, [1]),
        score: 0,
        practice: false,
        savedAt: 20,
      });
    expect(await importBackup(backup, [])).toMatchObject({ finished: 1 });
    expect(listSaves()).toEqual([]);
  },
);

test("a game that was finished in another way here keeps its one result, and the import says so", async () => {
  const finish = (finishedAt: number) =>
    runStore.save({ ...runOf("twice"), finishedAt }, packRecording(recordingOf(3, [1])));
  const backup = await backupAfter(() => finish(30));
  await runStore.remove("twice");
  await finish(40);
  expect(await importBackup(backup, [])).toMatchObject({ added: 0, diverged: 1 });
});

test("an old backup doesn't take a later name off the leaderboard", async () => {
  await importBackup(await backupAfter(() => setIdentity("Bea", true)), []);
  expect(publishedName.get()).toBe("Bea");
});

test("a setting that differs is named, and stays until the backup's is taken", async () => {
  const backup = await backupAfter(() => theme.set("dark"));
  theme.set("light");
  const { conflicts } = await importBackup(backup, []);
  expect([conflicts, theme.get()]).toMatchObject([[{ name: "theme", backupValue: "dark" }], "light"]);
  conflicts[0].accept();
  expect(theme.get()).toBe("dark");
});

test("a backup's unsent runs wait only under their owner's key", async () => {
  const backup = await backupAfter(() => {
    setIdentity("Zoë", true);
    outbox.set(["hers"]);
  });
  setIdentity("Max", true);
  const { conflicts } = await importBackup(backup, []);
  refreshPreferences();
  expect([identity.get()?.name, outbox.get()]).toEqual(["Max", []]);
  outbox.set(["his"]);
  conflicts[0].accept();
  expect([identity.get()?.name, outbox.get()]).toEqual(["Zoë", ["hers"]]);
});

test("another player's imported run can be sent only once their key is taken", async () => {
  const backup = await backupAfter(() => {
    setIdentity("Zoë", true);
    return runStore.save({ ...runOf("hers"), board: "501" }, packRecording(recordingOf(8, [1])));
  });
  await runStore.remove("hers");
  setIdentity("Max", true);
  const { conflicts } = await importBackup(backup, []);
  const run = (await runStore.runs("darts")).find(({ id }) => id === "hers")!;
  expect(canSendRun(run)).toBe(false);
  conflicts[0].accept();
  expect(canSendRun(run)).toBe(true);
});

test("a damaged key or an empty name refuses the backup", async () => {
  const backup = await backupAfter(() => setIdentity("Zoë", true));
  await expect(importBackup(backup.replace(/"key":"\w+"/, '"key":"a"'), [])).rejects.toThrow(/32 hex digits/);
  await expect(importBackup(backup.replace("Zoë", " "), [])).rejects.toThrow(/name is empty/);
});

test("a file is read with or without a byte order mark, and refused if it is not UTF-8", async () => {
  expect(await readFile(new Blob(["\uFEFFZoë"]), 1)).toBe("Zoë");
  await expect(readFile(new Blob([Buffer.from('"Zoë"', "latin1")]), 1)).rejects.toThrow(/not text in UTF-8/);
});

test("a cut file is refused in plain words", async () => {
  await expect(importBackup('{"format":"carom-ba', [])).rejects.toThrow(
    /^It is damaged or cut short, and is not valid JSON$/,
  );
});

test("a daily whose day the streak could not read refuses the backup", async () => {
  await runStore.save({ ...runOf("daily"), day: "2026-01-31" }, packRecording(recordingOf(4, [])));
  const backup = (await writeBackup([])).replace("2026-01-31", "31/01/2026");
  await expect(importBackup(backup, [])).rejects.toThrow(/day.*31\/01\/2026/);
});
