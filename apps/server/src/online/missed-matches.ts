import type { WireMatchRecord } from "@carom/netplay/server";
import { failWithDatabaseError } from "../leaderboards/database.ts";
import type { Database, Tables } from "../leaderboards/table-types.ts";
import { MAX_UNWRITTEN_MATCHES, MISSED_MATCH_MS, MISSED_MATCHES_PER_PLAYER } from "../limits.ts";
import { log } from "../log.ts";
import { packJson, unpackJson } from "./packed-json.ts";

const RETRY_MS = 10_000;

type Row = Tables["missed_matches"];
type RowKey = Pick<Row, "player" | "game" | "id">;

/** The records of finished matches that their players did not receive, until they fetch them. */
export class MissedMatches {
  readonly #db: Database;
  /** A room never waits for the database. While that is down, its records wait here. */
  readonly #unwritten: Promise<Row>[] = [];
  #writing: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  add(game: string, record: WireMatchRecord): void {
    const { id, playerIds, seat, finishedAt: finished } = record;
    if (this.#unwritten.length >= MAX_UNWRITTEN_MATCHES) {
      log.warn({ match: id }, "A missed match is dropped, because too many wait for the database");
      return;
    }
    this.#unwritten.push(
      packJson(record).then((packed) => ({ player: playerIds[seat], game, id, finished, record: packed })),
    );
    if (!this.#retry) void this.#flush();
  }

  /** Their ids, oldest first. */
  async list(player: string, game: string): Promise<string[]> {
    // A player who leaves a match goes straight to the lobby, and asks for it.
    await this.#flush();
    const rows = await this.#db
      .selectFrom("missed_matches")
      .select("id")
      .where((eb) => eb.and({ player, game }))
      .where("finished", ">", Date.now() - MISSED_MATCH_MS)
      .orderBy("finished")
      .execute()
      .catch(failWithDatabaseError);
    return rows.map(({ id }) => id);
  }

  /** The record, as JSON. */
  async read(key: RowKey): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("missed_matches")
      .select("record")
      .where((eb) => eb.and(key))
      .executeTakeFirst()
      .catch(failWithDatabaseError);
    return row && unpackJson(row.record);
  }

  async delete(key: RowKey): Promise<void> {
    await this.#db
      .deleteFrom("missed_matches")
      .where((eb) => eb.and(key))
      .execute()
      .catch(failWithDatabaseError);
  }

  async deleteExpired(): Promise<void> {
    await this.#db
      .deleteFrom("missed_matches")
      .where("finished", "<=", Date.now() - MISSED_MATCH_MS)
      .execute();
  }

  /** Makes a last attempt to write those that wait. */
  async stop(): Promise<void> {
    await this.#flush();
    clearTimeout(this.#retry);
  }

  #flush(): Promise<void> {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#writing ??= this.#writeAll()
      .catch((err: unknown) => {
        log.warn({ err, matches: this.#unwritten.length }, "Missed matches could not be stored");
        this.#retry = setTimeout(() => void this.#flush(), RETRY_MS).unref();
      })
      .finally(() => (this.#writing = undefined));
    return this.#writing;
  }

  async #writeAll(): Promise<void> {
    while (this.#unwritten.length > 0) {
      const row = await this.#unwritten[0];
      await this.#db
        .insertInto("missed_matches")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const newest = this.#db
        .selectFrom("missed_matches")
        .select("id")
        .where("player", "=", row.player)
        .orderBy("finished", "desc")
        .limit(MISSED_MATCHES_PER_PLAYER);
      await this.#db
        .deleteFrom("missed_matches")
        .where("player", "=", row.player)
        .where("id", "not in", newest)
        .execute();
      void this.#unwritten.shift();
    }
  }
}
