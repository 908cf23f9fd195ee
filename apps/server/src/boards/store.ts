import { inflateSync } from "node:zlib";
import { HttpError } from "../http-error.ts";
import type { CheckedRun } from "./check.ts";
import type { Database } from "./database.ts";

const TOP = 100;
/** A game's boards are listed newest first. Only dailies come and go. */
const DAILIES_LISTED = 14;

type Board = Pick<CheckedRun, "game" | "version" | "board">;

export interface Entry {
  id: string;
  name: string;
  score: number;
}

export function topOf(db: Database, { game, version, board }: Board): Promise<Entry[]> {
  return db
    .selectFrom("entries")
    .select(["id", "name", "score"])
    .where((is) => is.and({ game, version, board, removed: 0 }))
    .orderBy("merit", "desc")
    .orderBy("received")
    .limit(TOP)
    .execute();
}

export async function boardsOf(db: Database, game: string, version: number): Promise<string[]> {
  const rows = await db
    .selectFrom("boards")
    .select("board")
    .where((is) => is.and({ game, version }))
    .orderBy("opened", "desc")
    .execute();
  let dailies = 0;
  return rows
    .map(({ board }) => board)
    .filter((board) => !board.startsWith("daily") || dailies++ < DAILIES_LISTED);
}

/** `counts`: the run is its player's entry. `rank` is that entry's place, if it is among the top. */
export interface Receipt {
  id: string;
  board: string;
  score: number;
  counts: boolean;
  rank: number | null;
}

/** Takes a run. A player's entry is their best, or on a daily their first. It is on disk when this resolves. */
export async function enter(db: Database, run: CheckedRun, received: number): Promise<Receipt> {
  const { daily, ...entry } = run;
  const { id, player, game, version, board, score } = run;
  await db.transaction().execute(async (write) => {
    const fresh = await write
      .insertInto("runs")
      .values({ id, player })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!fresh) {
      const first = await write
        .selectFrom("runs")
        .select("player")
        .where("id", "=", id)
        .executeTakeFirstOrThrow();
      if (first.player !== player)
        throw new HttpError(409, "It is a copy of a run that someone else sent first");
      return;
    }
    await write
      .insertInto("boards")
      .values({ game, version, board, opened: received })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const row = { ...entry, received, removed: 0 };
    await write
      .insertInto("entries")
      .values(row)
      .onConflict((conflict) => {
        const taken = conflict.columns(["game", "version", "board", "player"]);
        return daily
          ? taken.doNothing()
          : taken
              .doUpdateSet(row)
              .where((is) => is.or([is("entries.merit", "<", run.merit), is("entries.removed", "=", 1)]));
      })
      .execute();
  });

  const own = await db
    .selectFrom("entries")
    .select("id")
    .where((is) => is.and({ game, version, board, player, removed: 0 }))
    .executeTakeFirst();
  const rank = (await topOf(db, run)).findIndex((each) => each.id === own?.id) + 1;
  return { id, board, score, counts: own?.id === id, rank: rank || null };
}

/** An entry as the JSON of a replay. */
export async function replayOf(db: Database, id: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("entries")
    .select(["name", "score", "board", "recording"])
    .where((is) => is.and({ id, removed: 0 }))
    .executeTakeFirst();
  if (!row) return undefined;
  // The recording is JSON already, and parsing a long one would hold up live matches.
  const { recording, ...result } = row;
  return `${JSON.stringify(result).slice(0, -1)},"recording":${inflateSync(Buffer.from(recording, "base64")).toString()}}`;
}

/** Takes an entry off its board. Gives it, if it was there. */
export function remove(db: Database, id: string): Promise<(Entry & Board) | undefined> {
  return db
    .updateTable("entries")
    .set({ removed: 1, recording: "" })
    .where((is) => is.and({ id, removed: 0 }))
    .returning(["id", "name", "score", "game", "version", "board"])
    .executeTakeFirst();
}
