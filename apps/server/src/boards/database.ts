import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type CreateTableBuilder,
  type Dialect,
  Kysely,
  type Migration,
  Migrator,
  PostgresDialect,
  SqliteDialect,
} from "kysely";
import type { Settings } from "../settings.ts";

interface Tables {
  /** Every run that was ever taken, so that a copy of it is known. */
  runs: { id: string; player: string };
  /** One for each player on a board. A removed one stays, so that a daily's one attempt is still used up. */
  entries: {
    game: string;
    version: number;
    board: string;
    player: string;
    id: string;
    name: string;
    score: number;
    merit: number;
    received: number;
    removed: number;
    recording: string;
  };
  /** So that listing the boards reads no entries. */
  boards: { game: string; version: number; board: string; opened: number };
}
export type Database = Kysely<Tables>;

/** Applied in the order of their names. One that has been released never changes. */
const MIGRATIONS: Record<string, Migration> = {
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
};

async function dialectFor({
  databaseUrl,
  dataDir,
}: Pick<Settings, "databaseUrl" | "dataDir">): Promise<Dialect> {
  if (databaseUrl) {
    const { Pool } = await import("pg");
    const pool = new Pool({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
    // An idle connection that breaks is replaced.
    return new PostgresDialect({ pool: pool.on("error", (error) => console.error(error.message)) });
  }
  const { default: Sqlite } = await import("libsql");
  mkdirSync(dataDir, { recursive: true });
  const database = new Sqlite(join(dataDir, "carom.db"));
  database.exec("pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full");
  return new SqliteDialect({ database });
}

/** Opens the database, and brings it up to date. */
export async function openDatabase(settings: Pick<Settings, "databaseUrl" | "dataDir">): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: await dialectFor(settings) });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  const where = settings.databaseUrl ? "at DATABASE_URL" : `in ${settings.dataDir}`;
  throw new Error(`The database ${where} can't be opened: ${error instanceof Error ? error.message : ""}`, {
    cause: error,
  });
}
