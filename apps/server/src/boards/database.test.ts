import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "./database.ts";
import { boardsOf, replayOf, topOf, watchable } from "./store.ts";

test("a database of format 1 opens whole", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "carom-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const old = new Sqlite(join(dataDir, "carom.db"));
  old.exec(readFileSync(new URL("database-v1.sql", import.meta.url), "utf8"));
  old.close();

  const db = await openDatabase({ dataDir, databaseUrl: undefined });
  const [entry] = await topOf(db, { game: "block-puzzle", version: 1, board: "compact" });
  expect(entry).toMatchObject({ name: "Zoë", score: 118 });
  expect(await boardsOf(db, "block-puzzle", 1)).toEqual(["compact"]);
  expect(JSON.parse(replayOf((await watchable(db, entry.id))!))).toMatchObject({
    recording: { endedAt: 916 },
  });
  await db.destroy();
});
