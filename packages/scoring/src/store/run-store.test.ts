import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { bestRunOf } from "../index.ts";
import { run } from "../run.fixture.ts";
import { RECORDINGS_KEPT, RunStore } from "./index.ts";

const RECORDING = new Uint8Array([1, 2, 3]);
const scores = async (store: RunStore) => (await store.runs("darts")).map(({ score }) => score);
const failWith = (name: string) => () => {
  throw new DOMException("Refused", name);
};

beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));

test("a run and its recording are there after a reload", async () => {
  const saved = run(7);
  expect(await new RunStore().save(saved, RECORDING)).toBeUndefined();
  const reloaded = new RunStore();
  expect(await reloaded.runs("darts")).toEqual([saved]);
  expect(await reloaded.runs("pool")).toEqual([]);
  expect(await reloaded.recording(saved.id)).toEqual(RECORDING);
});

test("of two tabs that finish one run, the first one's result stands", async () => {
  const [first, second] = [new RunStore(), new RunStore()];
  await first.save(run(7, { id: "shared" }), RECORDING);
  await second.save(run(9, { id: "shared" }), new Uint8Array(1));
  expect([await scores(second), await second.recording("shared")]).toEqual([[7], RECORDING]);
});

test("a database of format 1 opens with all its data", async () => {
  const stored = {
    id: "a1",
    game: "darts",
    version: 1,
    board: "501",
    score: 60,
    durationMs: 9,
    finishedAt: 5,
  };
  const old = await openDB("carom", 1, {
    upgrade(database) {
      database.createObjectStore("runs", { keyPath: "id" }).createIndex("game", "game");
      database.createObjectStore("recordings");
    },
  });
  await Promise.all([old.put("runs", stored), old.put("recordings", RECORDING, "a1")]);
  old.close();
  expect(await new RunStore().runs("darts")).toEqual([stored]);
  expect(await new RunStore().recording("a1")).toEqual(RECORDING);
});

test("with storage blocked, runs count for the visit and save reports the error", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(failWith("SecurityError"));
  const store = new RunStore();
  const played = run(7);
  expect(await store.save(played, RECORDING)).toBe("unavailable");
  expect(await scores(store)).toEqual([7]);
  expect(await store.recording(played.id)).toBe(RECORDING);
});

test("with storage full, earlier runs survive, and the run is stored once there is room", async () => {
  const store = new RunStore();
  await store.save(run(1), RECORDING);
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(failWith("QuotaExceededError"));
  expect(await store.save(run(2), RECORDING)).toBe("full");
  expect(await scores(store)).toEqual([1, 2]);
  expect(await scores(new RunStore())).toEqual([1]);

  put.mockRestore();
  expect(await store.save(run(3), RECORDING)).toBeUndefined();
  expect(await scores(new RunStore())).toEqual([1, 2, 3]);
});

test("a connection that was closed silently is opened again", async () => {
  const store = new RunStore();
  await store.save(run(1), RECORDING);
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(failWith("InvalidStateError"));
  expect(await store.save(run(2), RECORDING)).toBeUndefined();
  expect(await scores(new RunStore())).toEqual([1, 2]);
});

test("two tabs that save at once lose no run, and the best stays", async () => {
  const [one, other] = [new RunStore(), new RunStore()];
  const best = run(90);
  await Promise.all([
    one.save(best, RECORDING),
    other.save(run(10), RECORDING),
    other.save(run(20), RECORDING),
  ]);
  expect(await scores(one)).toEqual([90, 10, 20]);
  expect(bestRunOf(best, await other.runs("darts"))).toEqual(best);
});

test("old recordings are pruned, but bests keep theirs and all results stay", async () => {
  const store = new RunStore();
  const runs = Array.from({ length: RECORDINGS_KEPT + 3 }, (_, k) => run(k === 1 ? 99 : 1));
  await store.merge(runs.map((each) => ({ run: each, recording: RECORDING })));
  await store.prune("darts");
  const kept = await store.recorded();
  expect(runs.slice(0, 4).map(({ id }) => kept.has(id))).toEqual([false, true, false, true]);
  expect(await store.runs("darts")).toEqual(runs);
});

test("each day's first daily keeps its recording, even if it is unranked", async () => {
  const store = new RunStore();
  const dailies = [1, 2].map((score) => run(score, { day: "2026-12-25", board: undefined }));
  const runs = [...dailies, ...Array.from({ length: RECORDINGS_KEPT }, () => run(1))];
  await store.merge(runs.map((each) => ({ run: each, recording: RECORDING })));
  await store.prune("darts");
  const kept = await store.recorded();
  expect(dailies.map(({ id }) => kept.has(id))).toEqual([true, false]);
});

test("an old tab lets a newer one upgrade, and then knows that it is outdated", async () => {
  const old = new RunStore();
  await old.save(run(1), RECORDING);
  const newer = await openDB("carom", 2);
  expect(await newer.count("runs")).toBe(1);
  expect(await old.save(run(2), RECORDING)).toBe("outdated");
  expect(await scores(old)).toEqual([1, 2]);
});
