import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Run } from "../runs.ts";

interface Schema extends DBSchema {
  runs: { key: string; value: Run; indexes: { game: string } };
  /** Kept apart, by their run's id, so that listing runs never loads them. */
  recordings: { key: string; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;

/** The version of the stored format. To change the format, raise it and add a step to `upgrade`. */
const VERSION = 1;

/** Opens the database. `onClose` is called if the browser or an upgrade in another tab closes the connection. */
export async function openDatabase(name: string, onClose: () => void): Promise<Database> {
  const database: Database = await openDB<Schema>(name, VERSION, {
    upgrade(upgrading, oldVersion) {
      if (oldVersion < 1) {
        upgrading.createObjectStore("runs", { keyPath: "id" }).createIndex("game", "game");
        upgrading.createObjectStore("recordings");
      }
    },
    // A newer page is waiting to upgrade the database, which it can do only once this one closes it.
    blocking() {
      database.close();
      onClose();
    },
    terminated: onClose,
  });
  return database;
}
