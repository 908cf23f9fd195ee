import { bestRunPerBoard, type Run } from "../runs.ts";
import { type Database, openDatabase } from "./database.ts";

/** Why a run could not be stored. `outdated`: a newer page has upgraded the database. */
export type StorageErrorCode = "full" | "outdated" | "unavailable";

/** Each game keeps the recordings of this many latest runs, and of the best run on each board. */
export const RECORDINGS_KEPT = 200;

/** A run with its packed recording, unless that has been pruned. */
export interface StoredRun {
  run: Run;
  recording?: Uint8Array;
}

function errorCodeOf(error: unknown): StorageErrorCode {
  const name = error instanceof Object && "name" in error ? error.name : undefined;
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "outdated" : "unavailable";
}

/**
 * Keeps finished runs and their recordings in IndexedDB. `save` never rejects: a run that can't be stored is
 * kept in memory, and retried with the next save.
 *
 * The first result under an id stands, and bests are worked out from the runs, so two tabs can't overwrite each other.
 */
export class RunStore {
  readonly #name: string;
  readonly #unsaved = new Map<string, { run: Run; recording: Uint8Array }>();
  /** The runs last read or stored, by game, so that bests survive a storage failure. */
  readonly #cachedRuns = new Map<string, Run[]>();
  #connection: Promise<Database> | undefined;

  /** `name` is the database's. */
  constructor(name = "carom") {
    this.#name = name;
  }

  /** Stores a run and its packed recording, unless its id exists. Resolves to an error code if it is only in memory. */
  async save(run: Run, recording: Uint8Array): Promise<StorageErrorCode | undefined> {
    if (!this.#unsaved.has(run.id)) this.#unsaved.set(run.id, { run, recording });
    try {
      await this.#withDatabase(async (database) => {
        for (const [id, entry] of this.#unsaved) {
          const transaction = database.transaction(["runs", "recordings"], "readwrite");
          const [runs, recordings] = [transaction.objectStore("runs"), transaction.objectStore("recordings")];
          const stored = await runs.get(id);
          const writes = stored ? [] : [runs.put(entry.run), recordings.put(entry.recording, id)];
          await Promise.all([...writes, transaction.done]);
          this.#unsaved.delete(id);
          this.#cachedRuns.set(entry.run.game, [
            ...(this.#cachedRuns.get(entry.run.game) ?? []),
            stored ?? entry.run,
          ]);
        }
      });
      return undefined;
    } catch (error) {
      return errorCodeOf(error);
    }
  }

  /** A game's runs, oldest first: those that can be read, and those still in memory. */
  async runs(game: string): Promise<Run[]> {
    const unsaved = [...this.#unsaved.values()].map(({ run }) => run).filter((run) => run.game === game);
    const stored = await this.#withDatabase((database) =>
      database.getAllFromIndex("runs", "game", game),
    ).catch(() => this.#cachedRuns.get(game) ?? []);
    this.#cachedRuns.set(game, stored);
    const byId = new Map([...unsaved, ...stored].map((run) => [run.id, run]));
    return [...byId.values()].toSorted((a, b) => a.finishedAt - b.finishedAt);
  }

  /** A run's packed recording, if it is there. It rejects if the storage can't be read. */
  async recording(id: string): Promise<Uint8Array | undefined> {
    return (
      this.#unsaved.get(id)?.recording ?? this.#withDatabase((database) => database.get("recordings", id))
    );
  }

  /** The ids of the runs whose recordings are there. */
  async recorded(): Promise<Set<string>> {
    const stored = await this.#withDatabase((database) => database.getAllKeys("recordings")).catch(() => []);
    return new Set([...stored, ...this.#unsaved.keys()]);
  }

  /** Overwrites stored runs with updated versions, as in a migration. A storage failure is ignored. */
  async amend(runs: readonly Run[]): Promise<void> {
    if (runs.length === 0) return;
    await this.#withDatabase(async (database) => {
      const { store, done } = database.transaction("runs", "readwrite");
      await Promise.all([...runs.map((run) => store.put(run)), done]);
    }).catch(() => {});
  }

  /** Deletes a run, as when the player resumes it and it is no longer finished. */
  async remove(id: string): Promise<void> {
    this.#unsaved.delete(id);
    await this.#withDatabase((database) =>
      Promise.all([database.delete("runs", id), database.delete("recordings", id)]),
    ).catch(() => {});
  }

  /** Drops a game's old recordings. Results are never dropped. */
  async prune(game: string): Promise<void> {
    const [runs, recorded] = [await this.runs(game), await this.recorded()];
    const firstDailies = new Map(runs.toReversed().flatMap((run) => (run.day ? [[run.day, run]] : [])));
    const kept = new Set([...bestRunPerBoard(runs), ...firstDailies.values()]);
    const old = runs.slice(0, -RECORDINGS_KEPT).filter((run) => recorded.has(run.id) && !kept.has(run));
    await this.#withDatabase((database) =>
      Promise.all(old.map(({ id }) => database.delete("recordings", id))),
    ).catch(() => {});
  }

  /** The dailies of every game, in no order. */
  async dailies(): Promise<Run[]> {
    const stored = await this.#withDatabase((database) => database.getAll("runs")).catch(() => []);
    return [...stored, ...[...this.#unsaved.values()].map(({ run }) => run)].filter(({ day }) => day);
  }

  /** Every run of every game, for a backup. It rejects if the storage can't be read. */
  async all(): Promise<StoredRun[]> {
    const stored = await this.#withDatabase(async (database) => {
      const transaction = database.transaction(["runs", "recordings"]);
      const recordingStore = transaction.objectStore("recordings");
      const [runs, ids, recordings] = await Promise.all([
        transaction.objectStore("runs").getAll(),
        recordingStore.getAllKeys(),
        recordingStore.getAll(),
      ]);
      const byId = new Map(ids.map((id, k) => [id, recordings[k]]));
      return runs.map((run) => ({ run, recording: byId.get(run.id) }));
    });
    return [...stored, ...this.#unsaved.values()];
  }

  /** Adds the runs that are not stored yet, in one transaction. Resolves to how many were added. */
  merge(entries: readonly StoredRun[]): Promise<number> {
    return this.#withDatabase(async (database) => {
      const transaction = database.transaction(["runs", "recordings"], "readwrite");
      const [runs, recordings] = [transaction.objectStore("runs"), transaction.objectStore("recordings")];
      const known = new Set(await runs.getAllKeys());
      const newEntries = entries.filter(({ run }) => !known.has(run.id) && known.add(run.id));
      const writes = newEntries.flatMap(({ run, recording }) => [
        runs.put(run),
        ...(recording ? [recordings.put(recording, run.id)] : []),
      ]);
      await Promise.all([...writes, transaction.done]);
      return newEntries.length;
    });
  }

  /** Safari closes connections silently, so work that fails is retried once on a new connection. */
  async #withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const first = this.#connect();
    try {
      return await work(await first);
    } catch {
      if (this.#connection === first) this.#connection = undefined;
      await first.then((database) => database.close()).catch(() => {});
      return work(await this.#connect());
    }
  }

  #connect(): Promise<Database> {
    return (this.#connection ??= openDatabase(this.#name, () => (this.#connection = undefined)));
  }
}
