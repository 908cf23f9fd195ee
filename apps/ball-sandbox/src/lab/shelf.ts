// Scenes saved by name, in IndexedDB: the largest is far beyond what localStorage holds.
import type { Belongings } from "@carom/shell";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Layout } from "../rules/layout.ts";
import { readScene, writeScene } from "./scene-file.ts";

interface Schema extends DBSchema {
  /** A scene file's text, by its name. */
  scenes: { key: string; value: string };
}

const VERSION = 1;

/** Holds the database only while it works, so that it never blocks another tab. */
async function withShelf<T>(work: (shelf: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const shelf = await openDB<Schema>("carom-sandbox", VERSION, {
    upgrade: (fresh) => void fresh.createObjectStore("scenes"),
  });
  try {
    return await work(shelf);
  } finally {
    shelf.close();
  }
}

export function savedNames(): Promise<string[]> {
  return withShelf(async (shelf) =>
    (await shelf.getAllKeys("scenes")).toSorted((a, b) => a.localeCompare(b)),
  );
}

export async function saveScene(layout: Layout): Promise<void> {
  await withShelf((shelf) => shelf.put("scenes", writeScene(layout), layout.name));
}

export async function savedScene(name: string): Promise<Layout> {
  const text = await withShelf((shelf) => shelf.get("scenes", name));
  if (text === undefined) throw new Error("It was deleted in another tab");
  return readScene(text);
}

export function deleteScene(name: string): Promise<void> {
  return withShelf((shelf) => shelf.delete("scenes", name));
}

/** The shelf as a backup sees it. A different scene under a name that is taken gets a number. */
export const belongings: Belongings = {
  all: () =>
    withShelf(async (shelf) => {
      const { store } = shelf.transaction("scenes");
      const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return Object.fromEntries(names.map((name, k) => [name, texts[k]]));
    }),
  check: (text) => void readScene(text),
  merge: (texts) =>
    withShelf(async (shelf) => {
      let added = 0;
      for (const [name, text] of Object.entries(texts)) {
        for (let copy = 1; ; copy++) {
          const key = copy === 1 ? name : `${name} (${copy})`;
          const there = await shelf.get("scenes", key);
          if (there === undefined && ++added) await shelf.put("scenes", text, key);
          if (there === undefined || there === text) break;
        }
      }
      return added;
    }),
};
