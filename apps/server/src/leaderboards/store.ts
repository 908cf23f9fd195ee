import { HttpError } from "../http-error.ts";
import { LEADERBOARD_LENGTH, MAX_LISTED_DAYS } from "../limits.ts";
import { type CheckedRun, inflateRecording } from "./check-run.ts";
import { type BoardKey, type Database, REMOVED } from "./table-types.ts";

export interface Entry {
  id: string;
  name: string;
  score: number;
}

/** The primary key of an entry. */
type EntryKey = BoardKey & { player: string };

const entryKeyOf = ({ game, version, board, player }: EntryKey): EntryKey => ({
  game,
  version,
  board,
  player,
});

export function getTopEntries(db: Database, { game, version, board }: BoardKey): Promise<Entry[]> {
  return db
    .selectFrom("entries")
    .select(["id", "name", "score"])
    .where((eb) => eb.and({ game, version, board, removed: REMOVED.no }))
    .orderBy("merit", "desc")
    .orderBy("received")
    .limit(LEADERBOARD_LENGTH)
    .execute();
}

export function getEntry(db: Database, key: EntryKey): Promise<Entry | undefined> {
  return db
    .selectFrom("entries")
    .select(["id", "name", "score"])
    .where((eb) => eb.and({ ...entryKeyOf(key), removed: REMOVED.no }))
    .executeTakeFirst();
}

/** A game's boards, newest first. Of the dailies, only those of the latest days are listed. */
export async function listBoards(db: Database, game: string, version: number): Promise<string[]> {
  const rows = await db
    .selectFrom("boards")
    .select(["board", "day"])
    .where((eb) => eb.and({ game, version }))
    .orderBy("opened", "desc")
    .execute();
  const days = [...new Set(rows.flatMap(({ day }) => day ?? []))].toSorted();
  const listedDays = new Set(days.slice(-MAX_LISTED_DAYS));
  return rows.filter(({ day }) => day === null || listedDays.has(day)).map(({ board }) => board);
}

export async function renamePlayer(db: Database, player: string, name: string): Promise<void> {
  await db
    .updateTable("entries")
    .set({ name })
    .where((eb) => eb.and({ player, removed: REMOVED.no }))
    .where("name", "!=", name)
    .execute();
}

/**
 * Records who owns a run, or throws if it is a copy or the host removed it. A known run keeps its first id.
 * `competes` is true if the run is new, or if its player removed it and is sending it again.
 */
async function claimRun(transaction: Database, run: CheckedRun): Promise<{ id: string; competes: boolean }> {
  const { id, copyKey } = run;
  const inserted = await transaction
    .insertInto("runs")
    .values({ ...entryKeyOf(run), id, copyKey, removed: REMOVED.no })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (inserted) return { id, competes: true };

  const duplicates = await transaction
    .selectFrom("runs")
    .select(["id", "player", "removed"])
    .where((eb) => eb.or([eb("id", "=", id), eb("copyKey", "=", copyKey)]))
    .execute();
  const first = duplicates.find((each) => each.id === id) ?? duplicates[0];
  if (first.player !== run.player)
    throw new HttpError(409, "It is a copy of a run that someone else sent first", { code: "run-copied" });
  if (first.removed === REMOVED.byHost)
    throw new HttpError(409, "The host has removed this run", { code: "run-removed" });
  const restored = await transaction
    .updateTable("runs")
    .set({ removed: REMOVED.no })
    .where((eb) => eb.and({ ...entryKeyOf(run), id: first.id, removed: REMOVED.byPlayer }))
    .returning("id")
    .executeTakeFirst();
  return { id: first.id, competes: restored !== undefined };
}

/** Makes a run its player's entry if it is their best, or on a daily their first. */
async function updateEntry(transaction: Database, run: CheckedRun, received: number): Promise<void> {
  const { id, game, version, board, day, name, score, sortKey, recording } = run;
  await transaction
    .insertInto("boards")
    .values({ game, version, board, day, opened: received })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = { ...entryKeyOf(run), id, name, score, merit: sortKey, received, removed: REMOVED.no };
  const updated = await transaction
    .insertInto("entries")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(["game", "version", "board", "player"])
        .doUpdateSet(row)
        .where((eb) =>
          day !== null
            ? eb("entries.id", "=", id)
            : eb.or([eb("entries.merit", "<", sortKey), eb("entries.removed", "!=", REMOVED.no)]),
        ),
    )
    .returning("id")
    .executeTakeFirst();
  if (updated) await transaction.updateTable("runs").set({ score, recording }).where("id", "=", id).execute();
}

/** `counts`: the run is its player's entry. `rank` is that entry's place, if it is among the top. */
export interface SubmitResult {
  id: string;
  board: string;
  score: number;
  counts: boolean;
  rank: number | null;
}

/** Stores a run, and applies its name to all of its player's entries. It is on disk when this resolves. */
export async function submitRun(db: Database, run: CheckedRun, received: number): Promise<SubmitResult> {
  const id = await db.transaction().execute(async (transaction) => {
    const claimed = await claimRun(transaction, run);
    if (claimed.competes) await updateEntry(transaction, { ...run, id: claimed.id }, received);
    return claimed.id;
  });
  await renamePlayer(db, run.player, run.name);
  const ownEntry = await getEntry(db, run);
  const rank = (await getTopEntries(db, run)).findIndex((each) => each.id === ownEntry?.id) + 1;
  return { id, board: run.board, score: run.score, counts: ownEntry?.id === id, rank: rank || null };
}

/** A run that is or was an entry, with the entry that its player now has on that board. */
export interface RunWithEntry {
  entry: Entry & EntryKey;
  score: number;
  recording: string;
}

export async function getRunWithEntry(db: Database, id: string): Promise<RunWithEntry | undefined> {
  const row = await db
    .selectFrom("runs")
    .select(["game", "version", "board", "player", "score", "recording"])
    .where("id", "=", id)
    .where("recording", "is not", null)
    .$narrowType<BoardKey & Omit<RunWithEntry, "entry">>()
    .executeTakeFirst();
  const entry = row && (await getEntry(db, row));
  return entry && { entry: { ...entry, ...entryKeyOf(row) }, score: row.score, recording: row.recording };
}

/** The JSON of a replay. The recording is JSON already, and parsing a long one would hold up live matches. */
export function replayJsonOf({ entry: { name, board }, score, recording }: RunWithEntry): string {
  return `${JSON.stringify({ name, score, board }).slice(0, -1)},"recording":${inflateRecording(recording)}}`;
}

/** Removes a player's entry and their other runs from a board, and erases the name and the recordings. */
export async function removeEntry(db: Database, key: EntryKey, by: "byHost" | "byPlayer"): Promise<void> {
  const active = { ...entryKeyOf(key), removed: REMOVED.no };
  const removed = REMOVED[by];
  await db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable("entries")
      .set({ removed, name: "" })
      .where((eb) => eb.and(active))
      .execute();
    await transaction
      .updateTable("runs")
      .set({ removed, recording: null })
      .where((eb) => eb.and(active))
      .execute();
  });
}
