import { parse } from "@carom/engine";
import { type SuspendedRoom, suspendedRoomSchema } from "@carom/netplay/server";
import { failWithDatabaseError } from "../leaderboards/database.ts";
import type { Database, Tables } from "../leaderboards/table-types.ts";
import { SUSPENDED_ROOM_MS } from "../limits.ts";
import { log } from "../log.ts";
import { packJson, unpackJson } from "./packed-json.ts";

/** A process that claimed a room this long ago, and has not opened it, is taken for dead. */
const CLAIM_MS = 15_000;
const ROWS_PER_INSERT = 50;

async function toRow(room: SuspendedRoom): Promise<Tables["suspended_rooms"]> {
  const members = room.room.roster.members.flatMap(({ id, hasLeft }) => (hasLeft ? [] : id)).join(" ");
  const { code, game } = room;
  return { code, game, members, room: await packJson(room), suspended: Date.now(), claimed: 0 };
}

/** The rooms of processes that have stopped, until a player comes back to them. */
export class SuspendedRooms {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async save(rooms: SuspendedRoom[]): Promise<void> {
    for (let start = 0; start < rooms.length; start += ROWS_PER_INSERT) {
      await this.#db
        .insertInto("suspended_rooms")
        .values(await Promise.all(rooms.slice(start, start + ROWS_PER_INSERT).map(toRow)))
        .onConflict((conflict) =>
          conflict.column("code").doUpdateSet((eb) => ({
            game: eb.ref("excluded.game"),
            members: eb.ref("excluded.members"),
            room: eb.ref("excluded.room"),
            suspended: eb.ref("excluded.suspended"),
            claimed: 0,
          })),
        )
        .execute();
    }
    if (rooms.length > 0) log.info({ rooms: rooms.length }, "The rooms are stored");
  }

  async find(code: string): Promise<{ game: string; members: string[] } | undefined> {
    const row = await this.#db
      .selectFrom("suspended_rooms")
      .select(["game", "members"])
      .where("code", "=", code)
      .where("suspended", ">", Date.now() - SUSPENDED_ROOM_MS)
      .executeTakeFirst()
      .catch(failWithDatabaseError);
    return row && { game: row.game, members: row.members.split(" ") };
  }

  /** Claims a room, gives it to `open`, and then deletes it. False if another request has claimed it. */
  async take(code: string, open: (room: SuspendedRoom) => Promise<void>): Promise<boolean> {
    const claimed = Date.now();
    const row = await this.#db
      .updateTable("suspended_rooms")
      .set({ claimed })
      .where("code", "=", code)
      .where("claimed", "<", claimed - CLAIM_MS)
      .returning("room")
      .executeTakeFirst()
      .catch(failWithDatabaseError);
    if (!row) return false;
    try {
      await open(parse(suspendedRoomSchema, JSON.parse(await unpackJson(row.room)), "room"));
    } catch (err) {
      log.error({ err, room: code }, "A stored room can't be opened");
    }
    // The room is open, so a failure here must not turn its player away. The row expires.
    await this.#db
      .deleteFrom("suspended_rooms")
      .where((eb) => eb.and({ code, claimed }))
      .execute()
      .catch((err: unknown) => log.warn({ err, room: code }, "A stored room could not be deleted"));
    return true;
  }

  async deleteExpired(): Promise<void> {
    await this.#db
      .deleteFrom("suspended_rooms")
      .where("suspended", "<=", Date.now() - SUSPENDED_ROOM_MS)
      .execute();
  }
}
