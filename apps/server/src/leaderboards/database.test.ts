// The migrations run on SQLite, or on PostgreSQL if TEST_DATABASE_URL names a server.
import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import Sqlite from "libsql";
import { Client } from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { log } from "../log.ts";
import { checkRun } from "./check-run.ts";
import { openDatabase, toDatabaseError } from "./database.ts";
import { playReaction, withNoOpCommand } from "./runs.fixture.ts";
import { getRunWithEntry, getTopEntries, listBoards, replayJsonOf, submitRun } from "./store.ts";

const FORMAT_1 = readFileSync(new URL("database-v1.sql", import.meta.url), "utf8");

function newFolder() {
  const dataDir = mkdtempSync(join(tmpdir(), "carom-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  return { dataDir, databaseUrl: undefined, path: join(dataDir, "carom.db") };
}

async function onPostgres(url: string, script: string) {
  const client = new Client(url);
  await client.connect();
  await client.query(script).finally(() => client.end());
}

/** Makes a database with a script, and opens it as the server would. */
async function openFrom(script: string) {
  const [{ dataDir, path }, server] = [newFolder(), process.env.TEST_DATABASE_URL];
  const name = `carom_${randomBytes(4).toString("hex")}`;
  const databaseUrl = server && new URL(`/${name}`, server).href;
  if (server && databaseUrl) {
    await onPostgres(server, `create database ${name}`);
    await onPostgres(databaseUrl, script);
  } else {
    const old = new Sqlite(path);
    old.exec(script);
    old.close();
  }
  const db = await openDatabase({ dataDir, databaseUrl });
  onTestFinished(() => db.destroy());
  return db;
}

const checked = (recording: unknown, digit: string) =>
  checkRun({ recording, name: "Zoë", key: digit.repeat(32) }, 0);

test("a database of format 1 opens with all its data", async () => {
  const db = await openFrom(FORMAT_1);
  const [entry] = await getTopEntries(db, { game: "block-puzzle", version: 1, board: "compact" });
  expect(entry).toEqual({ id: "7f8746aa748cf16c94e23751bc24e549", name: "Zoë", score: 118 });
  expect(await listBoards(db, "block-puzzle", 1)).toEqual(["compact"]);
  const replay: unknown = JSON.parse(replayJsonOf((await getRunWithEntry(db, entry.id))!));
  expect(replay).toMatchObject({ name: "Zoë", score: 118, recording: { endedAt: 916 } });
  expect(checkRun(Object.assign({ key: "a".repeat(32) }, replay), 0).id).toBe(entry.id);
});

test("after migrating format 1, new copies are refused, old copies stay, and removed runs stay removed", async () => {
  const [first, banned] = [playReaction(1, 300), playReaction(2, 100)];
  const stored = [checked(first, "a"), checked(withNoOpCommand(first), "b"), checked(banned, "c")];
  const rows = stored.map(({ id, player, game, board, score, sortKey, recording }, k) => {
    const end = k === 2 ? "1, ''" : `0, '${recording}'`;
    return `insert into runs values ('${id}', '${player}');
      insert into entries values ('${game}', 1, '${board}', '${player}', '${id}', 'Zoë', ${score}, ${sortKey}, ${k}, ${end});`;
  });
  const db = await openFrom(FORMAT_1 + rows.join(""));
  expect(await getTopEntries(db, stored[0])).toMatchObject([{ id: stored[0].id }, { id: stored[1].id }]);
  const copy = withNoOpCommand(withNoOpCommand(first));
  await expect(submitRun(db, checked(copy, "d"), 9)).rejects.toMatchObject({ code: "run-copied" });
  expect(await submitRun(db, checked(copy, "a"), 9)).toMatchObject({ id: stored[0].id, counts: true });
  await expect(submitRun(db, stored[2], 9)).rejects.toMatchObject({ code: "run-removed" });
});

test("migration gives each old daily board its day, and other boards none", async () => {
  const boards = ["daily-2026-12-25", "daily-2026-12-26-touch", "daily-double"];
  const rows = boards.map((board, k) => `insert into boards values ('darts', 1, '${board}', ${k});`);
  const db = await openFrom(FORMAT_1 + rows.join(""));
  expect(await db.selectFrom("boards").select(["board", "day"]).orderBy("opened").execute()).toEqual([
    { board: "daily-2026-12-25", day: "2026-12-25" },
    { board: "daily-2026-12-26-touch", day: "2026-12-26" },
    { board: "daily-double", day: null },
    { board: "compact", day: null },
  ]);
});

test("a new file that another process has locked is waited for", async () => {
  const folder = newFolder();
  const other = new Sqlite(folder.path);
  other.exec("pragma journal_mode = wal; begin immediate");
  const logged = vi.spyOn(log, "info");
  const opening = openDatabase(folder);
  await vi.waitFor(
    () => expect(logged).toHaveBeenCalledWith({ path: folder.path }, expect.stringMatching(/^Waiting/)),
    30_000,
  );
  other.exec(FORMAT_1.replace("BEGIN TRANSACTION;", ""));
  other.close();
  const db = await opening;
  expect(await listBoards(db, "block-puzzle", 1)).toEqual(["compact"]);
  await db.destroy();
});

test("a read-only file is refused, by its path", async () => {
  const folder = newFolder();
  const db = await openDatabase(folder);
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await db.destroy();
  // Permissions don't stop root. SQLite also takes a file for read-only if its "write version" is above 2.
  const copy = newFolder();
  writeFileSync(copy.path, readFileSync(folder.path).fill(3, 18, 19));
  await expect(openDatabase(copy)).rejects.toThrow(
    `${copy.path} can't be opened for writing: attempt to write a readonly`,
  );
});

test("a full database says so, keeps nothing of the run, and takes it once there is room", async () => {
  const db = await openDatabase(newFolder());
  const run = { ...checked(playReaction(1, 300), "a"), recording: "x".repeat(1e5) };
  await sql`pragma max_page_count = 1`.execute(db);
  expect(await submitRun(db, run, 0).catch(toDatabaseError)).toMatchObject({
    status: 503,
    code: "disk-full",
    message: "The server's disk is full",
  });
  await sql`pragma max_page_count = 1000`.execute(db);
  expect(await submitRun(db, run, 0)).toMatchObject({ counts: true });
  await db.destroy();
});
