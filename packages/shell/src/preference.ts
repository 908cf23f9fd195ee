import type { Schema } from "@carom/engine";
import * as v from "valibot";
import { Observable } from "./observable.ts";

const FORMAT = 1;

/** Where localStorage keeps a preference. */
export const keyOf = (name: string): string => `carom:${name}`;

function load<T>(key: string, schema: Schema<T>): T | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    return v.parse(v.object({ format: v.literal(FORMAT), value: schema }), stored).value;
  } catch {
    return undefined;
  }
}

/** A choice of the player's, kept in localStorage. Where that is blocked or damaged, it lasts for the visit. */
export class Preference<T> extends Observable<T> {
  /** Whether the last value that was set reached the storage. */
  kept = true;
  readonly #key: string;
  readonly #read: () => T;

  constructor(name: string, schema: Schema<T>, fallback: T) {
    const key = keyOf(name);
    const read = (): T => load(key, schema) ?? fallback;
    super(read());
    this.#key = key;
    this.#read = read;
  }

  /** From now on it takes the value that another tab sets. */
  followTabs(): void {
    addEventListener("storage", ({ key }) => {
      if (key === this.#key || key === null) super.set(this.#read());
    });
  }

  override set(value: T): void {
    super.set(value);
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, value }));
      this.kept = true;
    } catch {
      this.kept = false;
    }
  }
}
