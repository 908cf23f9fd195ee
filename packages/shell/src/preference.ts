import type { Schema } from "@carom/engine";
import * as v from "valibot";
import { Observable } from "./observable.ts";

export const PREFERENCE_FORMAT = 1;
const PREFIX = "carom:";

/** What localStorage holds under a name. Undefined if that is missing, damaged or blocked. */
export function readStored<T>(name: string, schema: Schema<T>): T | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return v.parse(v.object({ format: v.literal(PREFERENCE_FORMAT), value: schema }), stored).value;
  } catch {
    return undefined;
  }
}

/** Stores a value under a name, or with undefined removes it. False if the storage is full or blocked. */
export function writeStored(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ format: PREFERENCE_FORMAT, value }));
    return true;
  } catch {
    return false;
  }
}

/** The stored names that begin with `start`. Blocked storage has none. */
export function storedNames(start = ""): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length)).toSorted();
  } catch {
    return [];
  }
}

/** Has this page's preferences read the storage again, as they do when another tab writes to it. */
export const refreshPreferences = (): void => void dispatchEvent(new StorageEvent("storage", { key: null }));

/**
 * A choice of the player's, kept in localStorage and the same in every tab. Where the storage is blocked or
 * damaged, it lasts for the visit. It lives as long as the page, so make each one once.
 */
export class Preference<T> extends Observable<T> {
  /** Whether the last value that was set reached the storage. */
  kept = true;
  readonly #name: string;
  readonly #read: () => T;

  constructor(name: string, schema: Schema<T>, fallback: T) {
    const read = (): T => readStored(name, schema) ?? fallback;
    super(read());
    this.#name = name;
    this.#read = read;
    // Tests and servers import games with no window.
    globalThis.addEventListener?.("storage", ({ key }) => {
      if (!key || key === PREFIX + name) super.set(read());
    });
  }

  /** @deprecated Every preference follows the other tabs. */
  followTabs(): void {}

  override set(value: T): void {
    this.kept = writeStored(this.#name, value);
    super.set(value);
  }

  /** Changes the value as it is stored now, so that what another tab has just changed in it stays. */
  update(change: (value: T) => T): void {
    this.set(change(this.kept ? this.#read() : this.get()));
  }
}
