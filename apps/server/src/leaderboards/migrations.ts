import { parse, recordingSchema, replay } from "@carom/engine";
import { type CreateTableBuilder, type Migration, sql } from "kysely";
import { RANKED_RULES } from "../games.ts";
import { log } from "../log.ts";
import { copyKeyOf, inflateRecording } from "./check-run.ts";
import type { Database } from "./table-types.ts";

/** Replays stored runs to compute their copy keys. Of two runs with the same key, the earlier gets it. */
async function addCopyKeys(db: Database): Promise<void> {
  for (const rules of RANKED_RULES.filter((game) => game.copyKey !== undefined)) {
    const entries = await db
      .selectFrom("entries")
      .select("id")
      .where((eb) => eb.and({ game: rules.id, version: rules.version, removed: 0 }))
      .orderBy("received")
      .execute();
    const seen = new Set<string | null>();
    for (const { id } of entries) {
      const run = await db.selectFrom("runs").select("recording").where("id", "=", id).executeTakeFirst();
      let copyKey: string | null = null;
      try {
        const recording = parse(
          recordingSchema,
          JSON.parse(inflateRecording(run?.recording ?? "")),
          "recording",
        );
        copyKey = copyKeyOf(rules, recording.seed, replay(rules, recording).state);
      } catch (error) {
        log.warn({ err: error, id }, "A stored run can't be played");
      }
      if (!seen.has(copyKey)) await db.updateTable("runs").set({ copyKey }).where("id", "=", id).execute();
      seen.add(copyKey);
    }
  }
}

/** Applied in the order of their names. One that has been released never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-leaderboards": {
    async up({ schema }) {
      await schema
        .createTable("runs")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("player", "text", (column) => column.notNull())
        .execute();
      const byBoard = (name: string): CreateTableBuilder<string, "game" | "version" | "board"> =>
        schema
          .createTable(name)
          .addColumn("game", "text")
          .addColumn("version", "integer")
          .addColumn("board", "text");
      await byBoard("boards")
        .addColumn("opened", "double precision")
        .addPrimaryKeyConstraint("boards_key", ["game", "version", "board"])
        .execute();
      await byBoard("entries")
        .addColumn("player", "text")
        .addColumn("id", "text", (column) => column.unique())
        .addColumn("name", "text")
        .addColumn("score", "double precision")
        .addColumn("merit", "double precision")
        .addColumn("received", "double precision")
        .addColumn("removed", "integer")
        .addColumn("recording", "text")
        .addPrimaryKeyConstraint("entries_key", ["game", "version", "board", "player"])
        .execute();
      await schema
        .createIndex("entries_in_order")
        .on("entries")
        .columns(["game", "version", "board", "removed", "merit desc", "received"])
        .execute();
    },
  },
  "002-earlier-runs": {
    async up(db) {
      const columns = [
        ["copyKey", "text"],
        ["game", "text"],
        ["version", "integer"],
        ["board", "text"],
        ["score", "double precision"],
        ["removed", "integer"],
        ["recording", "text"],
      ] as const;
      for (const [name, type] of columns) await db.schema.alterTable("runs").addColumn(name, type).execute();
      await sql`
        update runs
        set game = e.game, version = e.version, board = e.board, score = e.score, removed = e.removed,
          recording = nullif(e.recording, '')
        from entries as e
        where e.id = runs.id`.execute(db);
      await db.schema.alterTable("entries").dropColumn("recording").execute();
      await db.schema.createIndex("runs_by_copy_key").on("runs").column("copyKey").unique().execute();
      await db.schema.createIndex("runs_by_player").on("runs").column("player").execute();
      await db.schema.createIndex("entries_by_player").on("entries").column("player").execute();
    },
  },
  "003-copy-keys": { up: addCopyKeys },
  "004-write-check": {
    up: ({ schema }) =>
      schema
        .createTable("write_check")
        .addColumn("id", "integer", (column) => column.primaryKey())
        .addColumn("at", "double precision")
        .execute(),
  },
  "005-board-days": {
    async up(db) {
      await db.schema.alterTable("boards").addColumn("day", "text").execute();
      // Earlier releases kept a daily's day only in its id, as in "daily-2026-12-25-touch". Its recordings may be erased.
      await sql`update boards set day = substr(board, 7, 10) where board like 'daily-____-__-__%'`.execute(
        db,
      );
    },
  },
  "006-rooms": {
    async up({ schema }) {
      await schema
        .createTable("suspended_rooms")
        .addColumn("code", "text", (column) => column.primaryKey())
        .addColumn("game", "text")
        .addColumn("members", "text")
        .addColumn("room", "text")
        .addColumn("suspended", "double precision")
        .addColumn("claimed", "double precision")
        .execute();
      await schema
        .createTable("missed_matches")
        .addColumn("player", "text")
        .addColumn("game", "text")
        .addColumn("id", "text")
        .addColumn("finished", "double precision")
        .addColumn("record", "text")
        .addPrimaryKeyConstraint("missed_matches_key", ["player", "game", "id"])
        .execute();
      await schema.createIndex("missed_matches_by_age").on("missed_matches").column("finished").execute();
    },
  },
};
