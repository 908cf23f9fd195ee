import { createHash } from "node:crypto";
import type { Schema } from "@carom/engine";
import * as v from "valibot";

/** A player's secret. There are no accounts: whoever shows a key is its player. */
export const keySchema: Schema<string> = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.regex(/^[\da-f]{32}$/, "A key is 32 hex digits"),
);

/** Stands for a key, or a run, wherever it is stored or shared. */
export const hashOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
