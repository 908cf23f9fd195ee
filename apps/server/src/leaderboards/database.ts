// Opens SQLite or PostgreSQL, migrates it, and converts its errors to API errors.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Kysely, Migrator, PostgresDialect, SqliteDialect, sql } from "kysely";
import type { Pool } from "pg";
import { type ApiErrorCode, HttpError } from "../http-error.ts";
import { log } from "../log.ts";
import type { Settings } from "../settings.ts";
import { systemCodeOf } from "../system-error.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Database, Tables } from "./table-types.ts";

const TIMEOUT_MS = 5000;
const LOCKED_RETRY_MS = 100;

/** Matched against the error codes of SQLite and PostgreSQL. */
const KNOWN_ERRORS: [driverCode: RegExp, code: ApiErrorCode, message: string][] = [
  [/^SQLITE_FULL|^53100$/, "disk-full", "The server's disk is full"],
  [/^SQLITE_IOERR/, "disk-failing", "The server's disk is full or failing"],
  [/^SQLITE_READONLY|^25006$/, "database-read-only", "The server's database is read-only"],
  [/^SQLITE_BUSY/, "database-locked", "The server's database is locked by another program"],
];

/** Converts an error from the database driver to a 503. */
export function toDatabaseError(cause: unknown): HttpError {
  const [, code = "database-unavailable", message = "The server's database doesn't answer"] =
    KNOWN_ERRORS.find(([driverCode]) => driverCode.test(systemCodeOf(cause))) ?? [];
  return new HttpError(503, message, { code, cause });
}

/** For a query's `catch`. */
export function failWithDatabaseError(cause: unknown): never {
  throw toDatabaseError(cause);
}

/** Rejects unless the database can be written. */
export async function checkWritable(db: Database): Promise<void> {
  const row = { id: 1, at: Date.now() };
  await db
    .insertInto("write_check")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
}

async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error, results = [] } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
  await checkWritable(db);
  if (results.length > 0) log.info({ migrations: results.length }, "The database is migrated");
}

/**
 * Closes a connection that has been in use for too long, which fails its query. A timeout on the query alone would
 * hand the connection to the next request, perhaps in the middle of a transaction.
 */
function closeStalledConnections(pool: Pool): void {
  const timers = new WeakMap<object, NodeJS.Timeout>();
  pool.on("acquire", (client) =>
    timers.set(
      client,
      setTimeout(() => void client.end(), TIMEOUT_MS),
    ),
  );
  pool.on("release", (_, client) => clearTimeout(timers.get(client)));
}

async function openPostgres(url: string): Promise<Database> {
  const pg = await import("pg");
  function newPool(): Pool {
    const pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: TIMEOUT_MS,
      keepAlive: true,
    });
    // A connection that breaks fails its query and is replaced. Without these listeners it would end the process.
    pool.on("error", () => {});
    pool.on("connect", (client) =>
      client.on("error", ({ message }) => log.warn({ cause: message }, "A database connection broke")),
    );
    return pool;
  }
  // A migration may take any time.
  const migrating = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: newPool() }) });
  await migrate(migrating).finally(() => migrating.destroy());
  const pool = newPool();
  closeStalledConnections(pool);
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

async function openSqlite(path: string): Promise<Database> {
  const { default: Sqlite } = await import("libsql");
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  // Kysely neither locks a SQLite file nor migrates it in a transaction. This does both.
  for (let tries = 0; !database.inTransaction; tries++) {
    try {
      database.exec("pragma journal_mode = wal; pragma synchronous = full; begin immediate");
    } catch (error) {
      if (!systemCodeOf(error).startsWith("SQLITE_BUSY")) throw error;
      if (tries === 0) log.info({ path }, "Waiting for another process to unlock the database");
      await delay(LOCKED_RETRY_MS);
    }
  }
  try {
    await migrate(db);
    database.exec(`commit; pragma busy_timeout = ${TIMEOUT_MS}`);
    return db;
  } catch (error) {
    if (database.inTransaction) await sql`rollback`.execute(db);
    await db.destroy();
    throw error;
  }
}

/** Opens and migrates the database. Throws, with its location and the cause, if it can't be written. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: Pick<Settings, "databaseUrl" | "dataDir">): Promise<Database> {
  const path = join(dataDir, "carom.db");
  try {
    return await (databaseUrl ? openPostgres(databaseUrl) : openSqlite(path));
  } catch (cause) {
    const detail = (cause instanceof Error && cause.message) || systemCodeOf(cause);
    throw new Error(
      `The database at ${databaseUrl ? "DATABASE_URL" : path} can't be opened for writing: ${detail}`,
      { cause },
    );
  }
}
