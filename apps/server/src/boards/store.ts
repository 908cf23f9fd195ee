import { HttpError } from "../http-error.ts";
import { type CheckedRun, inflated } from "./check.ts";
import { type Board, type Database, REMOVED } from "./tables.ts";

const TOP = 100;
/** A day may have several daily boards, such as one for each device. */
const DAYS_LISTED = 14;

export interface Entry {
  id: string;
  name: string;
  score: number;
}

/** Says whose entry, on which board. */
type Place = Board & { player: string };

const placeOf = ({ game, version, board, player }: Place): Place => ({ game, version, board, player });

export function topOf(db: Database, { game, version, board }: Board): Promise<Entry[]> {
  return db
    .selectFrom("entries")
    .select(["id", "name", "score"])
    .where((is) => is.and({ game, version, board, removed: REMOVED.no }))
    .orderBy("merit", "desc")
    .orderBy("received")
    .limit(TOP)
    .execute();
}

export function entryOf(db: Database, place: Place): Promise<Entry | undefined> {
  return db
    .selectFrom("entries")
    .select(["id", "name", "score"])
    .where((is) => is.and({ ...placeOf(place), removed: REMOVED.no }))
    .executeTakeFirst();
}

/** A game's boards, newest first. Of the dailies, only those of the latest days are listed. */
export async function boardsOf(db: Database, game: string, version: number): Promise<string[]> {
  const rows = await db
    .selectFrom("boards")
    .select(["board", "day"])
    .where((is) => is.and({ game, version }))
    .orderBy("opened", "desc")
    .execute();
  const days = [...new Set(rows.flatMap(({ day }) => day ?? []))].toSorted();
  const listedDays = new Set(days.slice(-DAYS_LISTED));
  return rows.filter(({ day }) => day === null || listedDays.has(day)).map(({ board }) => board);
}

export async function rename(db: Database, player: string, name: string): Promise<void> {
  await db
    .updateTable("entries")
    .set({ name })
    .where((is) => is.and({ player, removed: REMOVED.no }))
    .where("name", "!=", name)
    .execute();
}

/**
 * Records a run as its player's, or refuses it. A run that is known keeps the id that it first had.
 * `competes`: it is new, or its player removed it and now sends it again.
 */
async function claim(write: Database, run: CheckedRun): Promise<{ id: string; competes: boolean }> {
  const { id, copyKey } = run;
  const fresh = await write
    .insertInto("runs")
    .values({ ...placeOf(run), id, copyKey, removed: REMOVED.no })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (fresh) return { id, competes: true };

  const alike = await write
    .selectFrom("runs")
    .select(["id", "player", "removed"])
    .where((is) => is.or([is("id", "=", id), is("copyKey", "=", copyKey)]))
    .execute();
  const first = alike.find((each) => each.id === id) ?? alike[0];
  if (first.player !== run.player)
    throw new HttpError(409, "It is a copy of a run that someone else sent first", { code: "run-copied" });
  if (first.removed === REMOVED.byHost)
    throw new HttpError(409, "The host has removed this run", { code: "run-removed" });
  const restored = await write
    .updateTable("runs")
    .set({ removed: REMOVED.no })
    .where((is) => is.and({ ...placeOf(run), id: first.id, removed: REMOVED.byPlayer }))
    .returning("id")
    .executeTakeFirst();
  return { id: first.id, competes: restored !== undefined };
}

/** Makes a run its player's entry if it is their best, or on a daily their first. */
async function compete(write: Database, run: CheckedRun, received: number): Promise<void> {
  const { id, game, version, board, day, name, score, merit, recording } = run;
  await write
    .insertInto("boards")
    .values({ game, version, board, day, opened: received })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = { ...placeOf(run), id, name, score, merit, received, removed: REMOVED.no };
  const counts = await write
    .insertInto("entries")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(["game", "version", "board", "player"])
        .doUpdateSet(row)
        .where((is) =>
          day !== null
            ? is("entries.id", "=", id)
            : is.or([is("entries.merit", "<", merit), is("entries.removed", "!=", REMOVED.no)]),
        ),
    )
    .returning("id")
    .executeTakeFirst();
  if (counts) await write.updateTable("runs").set({ score, recording }).where("id", "=", id).execute();
}

/** `counts`: the run is its player's entry. `rank` is that entry's place, if it is among the top. */
export interface Receipt {
  id: string;
  board: string;
  score: number;
  counts: boolean;
  rank: number | null;
}

/** Takes a run, and its name for all of its player's entries. It is on disk when this resolves. */
export async function enter(db: Database, run: CheckedRun, received: number): Promise<Receipt> {
  const id = await db.transaction().execute(async (write) => {
    const claimed = await claim(write, run);
    if (claimed.competes) await compete(write, { ...run, id: claimed.id }, received);
    return claimed.id;
  });
  await rename(db, run.player, run.name);
  const own = await entryOf(db, run);
  const rank = (await topOf(db, run)).findIndex((each) => each.id === own?.id) + 1;
  return { id, board: run.board, score: run.score, counts: own?.id === id, rank: rank || null };
}

/** A run that is or was an entry, with the entry that its player now has on that board. */
export interface Watchable {
  entry: Entry & Place;
  score: number;
  recording: string;
}

export async function watchable(db: Database, id: string): Promise<Watchable | undefined> {
  const row = await db
    .selectFrom("runs")
    .select(["game", "version", "board", "player", "score", "recording"])
    .where("id", "=", id)
    .where("recording", "is not", null)
    .$narrowType<Board & Omit<Watchable, "entry">>()
    .executeTakeFirst();
  const entry = row && (await entryOf(db, row));
  return entry && { entry: { ...entry, ...placeOf(row) }, score: row.score, recording: row.recording };
}

/** The JSON of a replay. The recording is JSON already, and parsing a long one would hold up live matches. */
export function replayOf({ entry: { name, board }, score, recording }: Watchable): string {
  return `${JSON.stringify({ name, score, board }).slice(0, -1)},"recording":${inflated(recording)}}`;
}

/** Takes a player's entry off a board, with their other runs on it. The name and the recordings are erased. */
export async function remove(db: Database, place: Place, by: "byHost" | "byPlayer"): Promise<void> {
  const shown = { ...placeOf(place), removed: REMOVED.no };
  const removed = REMOVED[by];
  await db.transaction().execute(async (write) => {
    await write
      .updateTable("entries")
      .set({ removed, name: "" })
      .where((is) => is.and(shown))
      .execute();
    await write
      .updateTable("runs")
      .set({ removed, recording: null })
      .where((is) => is.and(shown))
      .execute();
  });
}
