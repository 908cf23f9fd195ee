import type { Schema } from "@carom/engine";
import * as v from "valibot";
import { Preference } from "../preference.ts";

/** A player on the leaderboards. There are no accounts: a secret key, known only to this device and the server, identifies them. */
export interface Identity {
  name: string;
  key: string;
  /** Whether they have agreed to have their runs published. */
  agreed: boolean;
}

export const identitySchema: Schema<Identity | null> = v.nullable(
  v.object({
    name: v.pipe(v.string(), v.regex(/\S/, "The name is empty")),
    key: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/i, "A key is 32 hex digits")),
    agreed: v.boolean(),
  }),
);

/** The names of the two preferences below. */
export const IDENTITY = "identity";
export const PUBLISHED_NAME = "published-name";

/** Null until the player has given a name. */
export const identity: Preference<Identity | null> = new Preference(IDENTITY, identitySchema, null);

/** The name that the server last had for this key. Null until anything has been sent. */
export const publishedName: Preference<string | null> = new Preference(
  PUBLISHED_NAME,
  v.nullable(v.string()),
  null,
);

/** Whether the player has agreed to be on leaderboards, now or earlier. Until then their key is not sent. */
export const isKnownToServer = (): boolean => identity.get()?.agreed === true || publishedName.get() !== null;

/** The header that identifies the player to the server, once they have agreed. */
export function playerHeaders(): Record<string, string> {
  const key = identity.get()?.key;
  return key && isKnownToServer() ? { "carom-key": key } : {};
}
