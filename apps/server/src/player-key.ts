import { createHash } from "node:crypto";
import type { Schema } from "@carom/engine";
import * as v from "valibot";

/** A player's secret key. There are no accounts: whoever sends a key is that player. */
export const keySchema: Schema<string> = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.regex(/^[\da-f]{32}$/, "A key is 32 hex digits"),
);

/** The hash that is stored and shared in place of a key, and that identifies a run. */
export const hashOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
