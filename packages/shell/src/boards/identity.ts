import type { Schema } from "@carom/engine";
import { readName } from "@carom/scoring";
import * as v from "valibot";
import { Preference } from "../preference.ts";
import { randomId } from "../random-id.ts";

/** There are no accounts. The key, which only this device and the server know, says whose a run is. */
export interface Identity {
  name: string;
  key: string;
  agreed: boolean;
}

export const identitySchema: Schema<Identity | null> = v.nullable(
  v.object({
    name: v.pipe(v.string(), v.regex(/\S/, "The name is empty")),
    key: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/i, "A key is 32 hex digits")),
    agreed: v.boolean(),
  }),
);

/** What these two are stored as. */
export const [IDENTITY, PUBLISHED_NAME] = ["identity", "published-name"];

export const identity: Preference<Identity | null> = new Preference(IDENTITY, identitySchema, null);

/** The name that the server last had for this key. Null until anything has been sent. */
export const publishedName: Preference<string | null> = new Preference(
  PUBLISHED_NAME,
  v.nullable(v.string()),
  null,
);

/** Whether the player has agreed to be on leaderboards, now or earlier. Until then their key is not sent. */
export const isKnownToServer = (): boolean => identity.get()?.agreed === true || publishedName.get() !== null;

/** What tells the server whose request this is. */
export function playerHeaders(): Record<string, string> {
  const key = identity.get()?.key;
  return key && isKnownToServer() ? { "carom-key": key } : {};
}

/** It throws, saying why, if `name` is none. */
export function setIdentity(name: string, agreed: boolean): void {
  identity.update((player) => ({ name: readName(name), key: player?.key ?? randomId(), agreed }));
}
