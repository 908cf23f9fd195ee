import type { Schema } from "@carom/engine";
import { readStored, STORAGE_PREFIX, writeStored } from "./local-storage.ts";
import { Observable } from "./observable.ts";

/** Makes this page's preferences read the storage again, as they do when another tab writes to it. */
export const refreshPreferences = (): void => void dispatchEvent(new StorageEvent("storage", { key: null }));

/**
 * A player's setting, kept in localStorage and the same in every tab. Where the storage is blocked or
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
      if (!key || key === STORAGE_PREFIX + name) super.set(read());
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
