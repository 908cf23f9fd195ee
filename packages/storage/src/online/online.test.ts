// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import type { Recording, Rules } from "@carom/engine";
import { bestRunPerBoard } from "@carom/scoring";
import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { canSendRun } from "../api-client/outbox.ts";
import { identity } from "../api-client/player-identity.ts";
import { setIdentity } from "../api-client/set-player-identity.ts";
import { writeBackup } from "../backup/backup-file.ts";
import { importBackup } from "../backup/import-backup.ts";
import { refreshPreferences } from "../preference.ts";
import { loadReplay, parseReplay, serializeReplay } from "../runs/replays.ts";
import { runStore } from "../runs/run-store-instance.ts";
import { getOnlineIdentity, setOnlineName } from "./online-identity.ts";
import { type FinishedMatch, storeMatch } from "./store-match.ts";

/** Each command is a point for its seat. */
const rules: Rules<unknown, number[], unknown, never> = {
  id: "darts",
  version: 1,
  setup: v.unknown(),
  command: v.unknown(),
  start: () => [0, 0],
  apply: (points, { seat }) => ++points[seat] > 0,
  clone: (points) => [...points],
  status: ([first, second]) => ({ score: first - second, over: false, board: "501" }),
};
const game = { rules, seatScores: (points: number[]) => points };
const recordingOf = (seats: number[]): Recording => ({
  game: "darts",
  version: 1,
  setup: { mode: "501" },
  seed: 1,
  inputs: seats.map((seat, at) => ({ at, seat, command: 1 })),
  endedAt: seats.length,
});
const match: FinishedMatch = {
  id: "match",
  seat: 1,
  names: ["Mina", "Zoë"],
  playerIds: ["id-of-mina", "id-of-zoe"],
  winner: 1,
  reason: "left",
  recordings: [recordingOf([1, 0, 1])],
  finishedAt: 50,
};
const race: FinishedMatch = {
  ...match,
  names: ["Max", "Zoë", "Mina"],
  playerIds: ["id-of-max", "id-of-zoe", "id-of-mina"],
  winner: 2,
  reason: "finished",
  recordings: [null, recordingOf([0]), recordingOf([0, 0])],
  standings: [
    { score: null, rank: 3 },
    { score: 1, rank: 2 },
    { score: 2, rank: 1 },
  ],
};
const store = (finished: FinishedMatch): Promise<boolean> => storeMatch({ id: "darts" }, game, finished);
const fixture = (name: string): string =>
  readFileSync(`${import.meta.dirname}/../../../../e2e/formats/${name}`, "utf8");

async function clearDevice(): Promise<void> {
  localStorage.clear();
  refreshPreferences();
  for (const { run } of await runStore.all()) await runStore.remove(run.id);
}

beforeEach(async () => {
  vi.stubGlobal("fetch", async () => Response.json({ server: false }));
  await clearDevice();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a match is stored once however often it arrives, and is never ranked", async () => {
  expect([await store(match), await store({ ...match, finishedAt: 60 })]).toEqual([true, true]);
  const runs = await runStore.runs("darts");
  expect(runs).toMatchObject([{ finishedAt: 50, match: { seat: 1, reason: "left", scores: [1, 2] } }]);
  expect([bestRunPerBoard(runs), canSendRun(runs[0])]).toEqual([[], false]);
});

test("a match that the storage refuses is reported as not stored, until it is", async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  expect(await store(match)).toBe(false);
  put.mockRestore();
  expect(await store(match)).toBe(true);
});

test("a match played under other rules keeps its winner", async () => {
  await store({ ...match, recordings: [{ ...recordingOf([0]), version: 0 }] });
  expect(await runStore.runs("darts")).toMatchObject([{ match: { winner: 1, scores: undefined } }]);
});

test("a race keeps the rival's run through a backup and a replay file, which has no player's id", async () => {
  await store(race);
  const [runs, backup] = [await runStore.runs("darts"), await writeBackup([])];
  await clearDevice();
  await importBackup(backup, []);
  expect(await runStore.runs("darts")).toEqual(runs);
  const file = serializeReplay({ ...(await loadReplay("darts", race.id)), run: undefined });
  expect(file).not.toContain("id-of");
  expect(parseReplay(file)).toMatchObject({
    recording: race.recordings[1],
    rivalRecording: race.recordings[2],
    match: { rivalSeat: 2, ranks: [3, 2, 1], scores: [null, 1, 2] },
  });
});

test.each([
  ['"seat":1', '"seat":3', /not of the same players/],
  ['"ranks":[3,2,1]', '"ranks":[1]', /not of the same players/],
  ['"reason":"finished"', '"reason":"bored"', /match\.reason/],
  ['"game":"darts"', '"game":"darts","board":"501"', /can't be ranked/],
  [/.{8}"}],"saves"/, '"}],"saves"', /Run match is damaged/],
])("a backup is refused if %s becomes %s", async (from, to, message) => {
  await store(race);
  await expect(importBackup((await writeBackup([])).replace(from, to), [])).rejects.toThrow(message);
});

test("the fixtures of a backup and a replay with online matches open", async () => {
  await importBackup(fixture("backup-v3.json"), []);
  expect(getOnlineIdentity().name).toBe("Zoë");
  expect(await runStore.runs("air-hockey")).toMatchObject([
    { match: { seat: 1, winner: 1, scores: [1, 7] } },
    { match: { seat: 1, winner: 0, reason: "left" } },
  ]);
  const shared = parseReplay(fixture("replay-race-v1.json"));
  expect(shared.match?.ranks).toEqual([2, 3, 1, 5, 4]);
  expect(await loadReplay("block-puzzle", "race")).toMatchObject(shared);
});

test("the key for rooms is made once, and the name is the leaderboards' until one is set", () => {
  const { key, name } = getOnlineIdentity();
  expect([key, name]).toEqual([expect.stringMatching(/^[\da-f]{32}$/), ""]);
  setIdentity("Zoë", false);
  expect(getOnlineIdentity()).toEqual({ key, name: "Zoë" });
  expect(identity.get()?.key).not.toBe(key);
  setOnlineName("  Zoë   K ");
  expect(getOnlineIdentity()).toEqual({ key, name: "Zoë K" });
  expect(() => setOnlineName("x".repeat(21))).toThrow(/20/);
  setOnlineName(" ");
  expect(getOnlineIdentity()).toEqual({ key, name: "" });
});

test("a backup brings the key for rooms to a new device, but another player's is only offered", async () => {
  setIdentity("Zoë", false);
  const [hers, backup] = [getOnlineIdentity(), await writeBackup([])];
  await clearDevice();
  await importBackup(backup, []);
  expect(getOnlineIdentity()).toEqual(hers);

  await clearDevice();
  setIdentity("Max", false);
  const { conflicts } = await importBackup(backup, []);
  expect(getOnlineIdentity().key).not.toBe(hers.key);
  conflicts.find(({ name }) => name === "online-identity")?.accept();
  expect(getOnlineIdentity().key).toBe(hers.key);
  await expect(importBackup(backup.replace(hers.key, "short"), [])).rejects.toThrow(
    /online rooms is damaged/,
  );
});

test("with the storage blocked, the key lasts for the visit", () => {
  vi.stubGlobal("localStorage", undefined);
  const { key } = getOnlineIdentity();
  setOnlineName("Zoë");
  expect(getOnlineIdentity()).toEqual({ key, name: "Zoë" });
});
