// Versioned values in localStorage. Nothing here throws when the storage is full, blocked or damaged.
import type { Schema } from "@carom/engine";
import * as v from "valibot";

/** Every value is stored as `{ format, value }`, with this as its `format`. */
export const ENVELOPE_VERSION = 1;
export const STORAGE_PREFIX = "carom:";

/** What localStorage holds under a name. Undefined if that is missing, damaged or blocked. */
export function readStored<T>(name: string, schema: Schema<T>): T | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(STORAGE_PREFIX + name) ?? "null");
    return v.parse(v.object({ format: v.literal(ENVELOPE_VERSION), value: schema }), stored).value;
  } catch {
    return undefined;
  }
}

/** Stores a value under a name, or with undefined removes it. False if the storage is full or blocked. */
export function writeStored(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(STORAGE_PREFIX + name);
    else localStorage.setItem(STORAGE_PREFIX + name, JSON.stringify({ format: ENVELOPE_VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

/** The stored names that begin with `prefix`. Blocked storage has none. */
export function storedNames(prefix = ""): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX + prefix));
    return keys.map((key) => key.slice(STORAGE_PREFIX.length)).toSorted();
  } catch {
    return [];
  }
}
